#include "review/Judge.h"

#include "review/ForcedWin.h"
#include "review/Reasons.h"

#include <algorithm>

namespace lian::review {

using namespace gomoku;
using namespace search;

namespace {

// Drops in the mover's winning chance.
constexpr double bestDrop = 0.02;
constexpr double inaccuracyDrop = 0.10;
constexpr double mistakeDrop = 0.20;
constexpr double blunderDrop = 0.35;

/// A five within this many plies is one that a careful beginner sees coming.
constexpr int plainPlies = 6;

/// A win within this many plies must not be let slip.
constexpr int shortWinPlies = 9;

/// From this score, a forced win is likely enough to be worth looking for.
constexpr Score promisingScore = 2 * scorePerLogit;

Verdict verdictWhenWon(Score bestScore, Score score)
{
    const int plies = pliesToFive(bestScore);
    if (isWin(score)) {
        const int delay = pliesToFive(score) - plies;
        if (plies == 1 || (plies < plainPlies && delay > 2))
            return Verdict::Mistake;
        const bool slips = plies < plainPlies || (plies <= shortWinPlies && delay > 2);
        return slips ? Verdict::Inaccuracy : Verdict::Good;
    }
    // A move that is not proved to win may still win, so a long win is not missed by it.
    const bool staysOnTop = 1 - winningChance(score) < inaccuracyDrop;
    return staysOnTop && plies > shortWinPlies ? Verdict::Good : Verdict::MissedWin;
}

Verdict verdictWhenLost(Score bestScore, Score score)
{
    const bool givesUp =
        pliesToFive(score) <= plainPlies && pliesToFive(bestScore) >= pliesToFive(score) + 4;
    return givesUp ? Verdict::Inaccuracy : Verdict::Good;
}

} // namespace

Verdict verdictFor(Score bestScore, Score score)
{
    if (score >= bestScore)
        return Verdict::Best;
    if (isWin(bestScore))
        return verdictWhenWon(bestScore, score);
    if (isLoss(bestScore))
        return verdictWhenLost(bestScore, score);

    const double drop = winningChance(bestScore) - winningChance(score);
    if (isLoss(score)) {
        // In a hopeless position the other moves most likely lose too, beyond the search's depth.
        const bool isPlain = pliesToFive(score) <= plainPlies;
        if (drop >= (isPlain ? inaccuracyDrop : blunderDrop))
            return Verdict::Blunder;
        return isPlain || drop >= bestDrop ? Verdict::Mistake : Verdict::Good;
    }
    if (drop >= mistakeDrop)
        return drop >= blunderDrop ? Verdict::Blunder : Verdict::Mistake;
    if (drop >= inaccuracyDrop || (drop >= bestDrop && cutsPoorOdds(bestScore, score)))
        return Verdict::Inaccuracy;
    // Near either end of the scale chances hardly move, so the score must be close as well.
    return drop < bestDrop && bestScore - score < scorePerLogit / 8 ? Verdict::Best : Verdict::Good;
}

Judge::Judge(Engine &engine, std::int64_t nodes, std::stop_token stop)
    : m_engine(engine)
    , m_nodes(nodes)
    , m_stop(std::move(stop))
{
}

MoveReview Judge::review(const GameState &before, Move move, const MoveReview *next)
{
    Prospect played;
    if (next) {
        played = {next->better, onePlyEarlier(next->bestScore)};
        if (played.moves.empty() && next->move) {
            played.moves = next->reply;
            played.moves.insert(played.moves.begin(), *next->move);
        }
    } else {
        played = prospectAfter(before, move);
    }

    Comparison found = compare(before, move, played.score);
    Prospect &best = found.best;
    if (isWin(best.score) && !isProven(played.score)) {
        // It may win too, only more slowly.
        played = best.moves.front() == move
                     ? Prospect{{best.moves.begin() + 1, best.moves.end()}, best.score}
                     : prospectAfter(before, move, 2);
    }

    MoveReview review{.move = move,
                      .colour = before.colourToMove(),
                      .bestScore = std::max(best.score, played.score),
                      .score = played.score,
                      .verdict = verdictFor(best.score, played.score),
                      .reply = std::move(played.moves)};
    // That a few moves lose does not prove that all do, and earlier verdicts will rely on this.
    if (isLoss(review.bestScore) && !found.isLossProved)
        review.bestScore = -maxEstimate;
    if (review.verdict != Verdict::Best) {
        review.better = isWin(best.score) ? playedOut(m_engine, before, best.moves, m_stop)
                                          : std::move(best.moves);
    }
    const GameState after = *before.after(actionFor(move));
    if (isLoss(review.score) && !after.isOver()) {
        review.reply = playedOut(m_engine, after, review.reply, m_stop);
        if (!isWin(review.bestScore))
            faultOversight(before, review);
    }
    review.isForced = move && (fivePoint(before) == move || fivePoint(afterPass(before)) == move);
    review.reason = reasonFor(before, review);
    return review;
}

/// The longest resistance is often a run of idle fours, so the plain defence takes its place.
void Judge::faultOversight(const GameState &before, MoveReview &review)
{
    std::optional<Oversight> oversight = oversightIn(m_engine, before, review.move, m_stop);
    if (!oversight)
        return;
    review.verdict =
        std::max(review.verdict, oversight->moves < 3 ? Verdict::Blunder : Verdict::Mistake);
    std::vector<Point> &defence = oversight->defence.moves;
    if (review.better.empty() || review.bestScore <= -maxEstimate
        || (review.better.front() != defence.front()
            && verdictFor(review.bestScore, prospectAfter(before, defence.front()).score)
                   <= Verdict::Good))
        review.better = std::move(defence);
}

std::vector<Line> Judge::bestLines(const GameState &state, int count, int effort)
{
    const Limits limits{
        .nodes = m_nodes * effort, .stop = m_stop, .lines = count, .seeksLongFours = true};
    std::vector<Line> lines = m_engine.search(state, limits).lines;
    if (count > 1 || lines.empty() || lines[0].score < promisingScore || isWin(lines[0].score))
        return lines;
    // The proof search sees wins that are too long for this one.
    if (Proof proof = m_engine.solveByThreats(state, limits.part(1, 2)); !proof.line.empty()) {
        const Score score = winIn(static_cast<int>(proof.line.size()));
        lines[0] = {std::move(proof.line), score, score};
    }
    return lines;
}

Judge::Prospect Judge::prospectAfter(const GameState &before, Move move, int effort)
{
    const GameState after = *before.after(actionFor(move));
    if (const auto &outcome = after.outcome()) {
        if (!outcome->winner)
            return {};
        return {.score = outcome->ending == Ending::Five ? winIn(1) : lossIn(1)};
    }
    const std::vector<Line> lines = bestLines(after, 1, effort);
    return lines.empty() ? Prospect()
                         : Prospect{lines.front().moves, onePlyEarlier(lines.front().score)};
}

Judge::Comparison Judge::compare(const GameState &before, Move played, Score playedScore)
{
    Comparison found{{.score = playedScore}};
    std::vector<Move> tried{played};
    for (const int count : {1, 3, 1}) {
        const std::vector<Line> lines = bestLines(before, count, 1);
        if (lines.empty())
            break;
        const Line &top = lines.front();
        if (isProven(top.score) && !isWin(playedScore)) {
            const bool isRival = top.moves.front() != played && top.score > playedScore;
            if (isWin(top.score) || isRival)
                return {{top.moves, top.score}, isLoss(top.score)};
            return {{.score = playedScore}, true};
        }
        for (const Line &line : lines) {
            if (line.score <= found.best.score || std::ranges::count(tried, line.moves.front()) > 0)
                continue;
            tried.emplace_back(line.moves.front());
            if (Prospect rival = checked(before, line, playedScore); rival.score > found.best.score)
                found.best = std::move(rival);
        }
        // Other moves are worth a look only if the first fell well short of its promise.
        if (verdictFor(top.score, found.best.score) <= Verdict::Good)
            break;
    }
    return found;
}

/// The played move was searched one ply later than its rivals, and so further. A rival that seems
/// clearly better is therefore played too and searched alike, and gets the lower of its two scores.
Judge::Prospect Judge::checked(const GameState &before, const Line &rival, Score playedScore)
{
    if (isProven(rival.score) || verdictFor(rival.score, playedScore) <= Verdict::Good)
        return {rival.moves, rival.score};
    Prospect prospect = prospectAfter(before, rival.moves.front());
    prospect.moves.insert(prospect.moves.begin(), rival.moves.front());
    if (!isWin(prospect.score))
        prospect.score = std::min(prospect.score, rival.score);
    return prospect;
}

} // namespace lian::review
