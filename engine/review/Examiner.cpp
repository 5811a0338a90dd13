#include "review/Examiner.h"

#include "review/Judge.h"
#include "search/WinByFours.h"

namespace lian::review {

using namespace gomoku;
using search::isLoss;
using search::isWin;
using search::Setup;

namespace {

/// What is left of the solution, if the moves so far have followed it.
std::span<const Point> restOfSolution(const Puzzle &puzzle, const GameState &now)
{
    const auto played = now.moves().subspan(puzzle.position.moves().size());
    const std::span<const Point> solution = puzzle.solution;
    const bool follows =
        played.size() < solution.size()
        && std::ranges::equal(
            played, solution.first(played.size()), {}, {}, [](Point point) { return Move(point); });
    return follows ? solution.subspan(played.size()) : std::span<const Point>();
}

} // namespace

Examiner::Examiner(search::Engine &engine, std::int64_t nodes, std::stop_token stop)
    : m_engine(engine)
    , m_nodes(nodes)
    , m_stop(std::move(stop))
{
}

Ruling Examiner::rule(const Puzzle &puzzle, const GameState &now, Point move)
{
    const std::span<const Point> rest = restOfSolution(puzzle, now);
    if (rest.empty() || rest.front() != move)
        return ruleAfresh(puzzle, now, move);
    const bool goesOn =
        puzzle.goal == Goal::Win ? rest.size() > 1 : puzzle.goal == Goal::Defend && rest.size() > 2;
    return goesOn ? Ruling{Ruling::Kind::GoesOn, {rest[1]}} : Ruling{Ruling::Kind::Solved};
}

Ruling Examiner::ruleAfresh(const Puzzle &puzzle, const GameState &now, Point move)
{
    if (puzzle.goal == Goal::FindFoul)
        return {now.foulAt(move) ? Ruling::Kind::Solved : Ruling::Kind::Wrong};
    const GameState after = *now.after(Place{move});
    if (after.isOver()) {
        const bool isEnough = after.outcome()->winner || puzzle.goal == Goal::Defend;
        return {isEnough ? Ruling::Kind::Solved : Ruling::Kind::Wrong};
    }
    switch (puzzle.goal) {
    case Goal::Win:
        return ruleOnAttack(after);
    case Goal::Defend:
        return ruleOnDefence(after);
    case Goal::Improve:
        return ruleOnImprovement(puzzle, move);
    default:
        break;
    }
    if (puzzle.goal == Goal::Make && threatAt(now, move) == threatAt(now, puzzle.solution.front()))
        return {Ruling::Kind::Solved};
    // Where little hangs on the move, the opponent's idle answer would only distract.
    Ruling ruling = refuted(after, bestLine(after));
    if (!ruling.isLost && !ruling.reply.empty()
        && threatAt(after, ruling.reply.front()) == Threat::None
        && !hasFour(threatAt(afterPass(after), ruling.reply.front()))
        && !fivePoint(afterPass(after)))
        ruling.reply.clear();
    return ruling;
}

Ruling Examiner::ruleOnAttack(const Setup &after)
{
    // The ordinary search does not see the longest wins by fours.
    const std::optional<Point> block = fivePoint(afterPass(after));
    if (block && !isCaro(after.rule) && !fivePoint(after) && isPlayable(after, *block)
        && !findWinByFours(after.after(*block), {.nodes = m_nodes, .stop = m_stop}).line.empty())
        return {Ruling::Kind::GoesOn, {*block}};

    const search::Line answer = settledLine(after);
    return isLoss(answer.score) ? Ruling{Ruling::Kind::GoesOn, {answer.moves.front()}}
                                : refuted(after, answer);
}

Ruling Examiner::ruleOnDefence(const Setup &after)
{
    const search::Line answer = settledLine(after);
    if (isWin(answer.score))
        return refuted(after, answer);
    // A four only puts off a threat, unless it spoils it too.
    const bool isPutOff = fivePoint(afterPass(after)) && !isLoss(answer.score)
                          && !answer.moves.empty()
                          && isThreatened(after.after(answer.moves.front()));
    return isPutOff ? Ruling{Ruling::Kind::GoesOn, {answer.moves.front()}}
                    : Ruling{Ruling::Kind::Solved};
}

Ruling Examiner::ruleOnImprovement(const Puzzle &puzzle, Point move)
{
    const Setup before = puzzle.position;
    const search::Line answer = bestLine(before.after(move));
    const search::Line toBest = bestLine(before.after(puzzle.solution.front()));
    const bool isGood =
        verdictFor(search::onePlyEarlier(toBest.score), search::onePlyEarlier(answer.score))
            <= Verdict::Good
        && !oversightIn(m_engine, puzzle.position, move, m_stop);
    return isGood ? Ruling{Ruling::Kind::Solved} : refuted(before.after(move), answer);
}

Ruling Examiner::refuted(const Setup &after, const search::Line &answer)
{
    if (answer.moves.empty())
        return {};
    const bool isLost = isWin(answer.score);
    return {Ruling::Kind::Wrong,
            isLost ? playedOut(m_engine, after, answer.moves, m_stop)
                   : std::vector{answer.moves.front()},
            isLost};
}

Point Examiner::advise(const Puzzle &puzzle, const GameState &now)
{
    const std::span<const Point> rest = restOfSolution(puzzle, now);
    if (!rest.empty())
        return rest.front();
    const std::vector<Point> fours =
        search::findWinByFours(now, {.nodes = m_nodes, .stop = m_stop}).line;
    return (fours.empty() ? settledLine(now).moves : fours).front();
}

bool Examiner::proves(const Puzzle &puzzle)
{
    const Setup setup = puzzle.position;
    if (!puzzle.isSound() || (puzzle.goal == Goal::Defend && !isThreatened(setup)))
        return false;
    GameState now = puzzle.position;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ++ply) {
        const Point move = puzzle.solution[ply];
        if (ply % 2 == 0) {
            const bool isLast = ply + 2 >= puzzle.solution.size();
            if (ruleAfresh(puzzle, now, move).kind
                != (isLast ? Ruling::Kind::Solved : Ruling::Kind::GoesOn))
                return false;
        }
        now = *now.after(Place{move});
    }
    return true;
}

std::optional<Puzzle> Examiner::pose(const GameState &position)
{
    constexpr int effort = 20;
    if (position.isOver())
        return std::nullopt;
    Puzzle puzzle{position};
    if (auto win = m_engine.solve(position, {.nodes = effort * m_nodes, .stop = m_stop})) {
        puzzle.solution = *std::move(win);
    } else if (isThreatened(position)) {
        puzzle.goal = Goal::Defend;
        for (Setup now = position;;) {
            const search::Line best = settledLine(now);
            if (best.moves.empty() || isLoss(best.score) || m_stop.stop_requested())
                return std::nullopt;
            puzzle.solution.push_back(best.moves.front());
            const Ruling ruling = ruleOnDefence(now = now.after(best.moves.front()));
            if (ruling.kind == Ruling::Kind::Wrong)
                return std::nullopt;
            if (ruling.kind == Ruling::Kind::Solved)
                break;
            puzzle.solution.push_back(ruling.reply.front());
            now = now.after(ruling.reply.front());
        }
    }
    if (!puzzle.isSound())
        return std::nullopt;
    puzzle.themes = themesOf(m_engine, puzzle);
    return puzzle;
}

/// It has no moves if no stone can be played.
search::Line Examiner::bestLine(const Setup &setup, int effort)
{
    const std::vector<search::Line> lines =
        m_engine.search(setup, {.nodes = effort * m_nodes, .stop = m_stop, .seeksLongFours = true})
            .lines;
    return lines.empty() ? search::Line() : lines.front();
}

/// A side that seems all but lost often is, and only a proof may decide a ruling.
search::Line Examiner::settledLine(const Setup &setup)
{
    constexpr search::Score allButDecided = 4 * search::scorePerLogit;
    constexpr int effort = 10;
    const search::Line line = bestLine(setup);
    return search::isProven(line.score) || std::abs(line.score) < allButDecided
               ? line
               : bestLine(setup, effort);
}

} // namespace lian::review
