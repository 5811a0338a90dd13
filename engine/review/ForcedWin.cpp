#include "review/ForcedWin.h"

#include "gomoku/Record.h"
#include "search/Tactics.h"

namespace lian::review {

using namespace gomoku;
using search::Setup;

namespace {

constexpr std::int64_t nodesToRecall = 3'000;
constexpr int longestPlainWin = 3;

std::vector<Point> extended(search::Engine &engine, Setup setup, std::vector<Point> line,
                            const std::stop_token &stop)
{
    for (std::size_t ply = 0;; ++ply) {
        for (const std::int64_t nodes : {nodesToRecall, 30 * nodesToRecall}) {
            if (ply < line.size())
                break;
            const auto found =
                engine.search(setup, {.nodes = nodes, .stop = stop, .seeksLongFours = true}).lines;
            if (!found.empty() && search::isProven(found.front().score))
                line.push_back(found.front().moves.front());
        }
        if (ply == line.size())
            return line;
        setup = setup.after(line[ply]);
        if (!winningLine(setup.board, setup.rule, line[ply]).empty()) {
            line.resize(ply + 1);
            return line;
        }
    }
}

/// Of the defender's moves in `rest`, which begins with one, the first that is no idle four.
std::optional<Point> firstRealDefence(Setup setup, std::span<const Point> rest)
{
    for (std::size_t ply = 0; ply + 1 < rest.size(); ply += 2) {
        if (fivePoint(afterPass(setup)) || !hasFour(threatAt(setup, rest[ply])))
            return rest[ply];
        setup = setup.after(rest[ply]).after(rest[ply + 1]);
    }
    return std::nullopt;
}

/// The moves that leave the other colour no plain win in as few as `moves`.
std::vector<Point> blocksOfPlainWin(const Setup &before, int moves)
{
    std::vector<Point> blocks;
    const search::Position position(before);
    for (const search::Cell cell : position.nearCells()) {
        const Point point = search::pointOf(cell);
        const bool gainsTime =
            moves > 1 && position.threat(cell, before.mover) >= search::Threat::Four;
        if (!gainsTime && isPlayable(before, point)
            && movesToPlainWin(before.after(point)).value_or(moves + 1) > moves)
            blocks.push_back(point);
    }
    return blocks;
}

} // namespace

std::vector<Point> playedOut(search::Engine &engine, const Setup &setup, std::vector<Point> line,
                             const std::stop_token &stop)
{
    line = extended(engine, setup, std::move(line), stop);
    Setup now = setup;
    for (std::size_t ply = 1; ply < line.size(); ply += 2) {
        now = now.after(line[ply - 1]);
        const auto defence = firstRealDefence(now, std::span(line).subspan(ply));
        if (defence && defence != line[ply] && isPlayable(now, *defence)) {
            const std::vector<Point> rest = extended(engine, now.after(*defence), {}, stop);
            if (rest.size() % 2 == 1 && ply + 1 + rest.size() < line.size()) {
                line.resize(ply);
                line.push_back(*defence);
                line.insert(line.end(), rest.begin(), rest.end());
            }
        }
        now = now.after(line[ply]);
    }
    return line;
}

bool endsInFive(const GameState &position, std::span<const Point> line)
{
    const auto end = afterMoves(position, std::vector<Move>(line.begin(), line.end()));
    return line.size() % 2 == 1 && end && end->isOver() && end->outcome()->ending == Ending::Five;
}

Attack attackOf(Setup setup, std::span<const Point> line)
{
    using Kind = Attack::Kind;
    std::vector<Attack::Blow> blows;
    std::optional<Point> trap;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (ply % 2 == 0)
            blows.push_back({line[ply], threatAt(setup, line[ply])});
        else if (const auto block = fivePoint(afterPass(setup));
                 block && blows.back().threat < Threat::DoubleFour && !isPlayable(setup, *block))
            trap = block;
        setup = setup.after(line[ply]);
    }

    Attack attack{.first = blows.front(), .moves = static_cast<int>(blows.size())};
    if (blows.back().threat != Threat::Five)
        return attack;
    // An open four comes of the last double threat, unless it is the first move or a new start.
    auto decisive = blows.end() - std::min<std::ptrdiff_t>(2, std::ssize(blows));
    if (decisive != blows.begin() && decisive->threat == Threat::OpenFour
        && isDouble((decisive - 1)->threat))
        --decisive;
    attack.decisive = trap ? Attack::Blow{*trap} : *decisive;

    const auto isForcing = [](const Attack::Blow &blow) { return hasFour(blow.threat); };
    if (trap)
        attack.kind = Kind::FoulTrap;
    else if (blows.size() == 1)
        attack.kind = Kind::Five;
    else if (decisive == blows.begin())
        attack.kind = isDouble(decisive->threat) ? Kind::DoubleThreat : Kind::OpenFour;
    else if (std::all_of(blows.begin(), blows.end() - 1, isForcing))
        attack.kind = Kind::Fours;
    else if (attack.first.threat != Threat::None)
        attack.kind = Kind::Threats;
    return attack;
}

std::optional<int> movesToPlainWin(const Setup &setup)
{
    std::optional<int> moves;
    if (const auto plies = search::pliesToPlainWin(search::Position(setup)))
        moves = winnersMoves(*plies);
    if (moves.value_or(longestPlainWin) < longestPlainWin)
        return moves;
    // That leaves out Black's four-three in Renju, foul traps, and blocks that are fours.
    const int byFours = winnersMoves(static_cast<int>(easyFours(setup).size()));
    return byFours > 0 && byFours <= longestPlainWin ? byFours : moves;
}

std::vector<Point> plainWin(search::Engine &engine, const Setup &setup)
{
    return movesToPlainWin(setup) ? extended(engine, setup, {}, {}) : std::vector<Point>();
}

bool isThreatened(const Setup &setup)
{
    const Setup passed = afterPass(setup);
    return movesToPlainWin(passed) || !easyFours(passed).empty();
}

std::optional<Oversight> oversightIn(search::Engine &engine, const GameState &before, Move move,
                                     const std::stop_token &stop)
{
    constexpr std::size_t mostBlocks = 12;
    constexpr std::int64_t nodesForBlock = 10'000;

    const Setup setup = before;
    const std::optional<int> moves = movesToPlainWin(move ? setup.after(*move) : afterPass(setup));
    if (!moves || fivePoint(setup))
        return std::nullopt;
    std::vector<Point> blocks = blocksOfPlainWin(setup, *moves);
    if (blocks.size() > mostBlocks) { // There was no threat until this move made one.
        const Point best =
            engine.search(setup, {.nodes = nodesForBlock, .stop = stop}).lines[0].moves[0];
        blocks = {std::ranges::count(blocks, best) > 0 ? best : blocks.front()};
    }

    std::optional<Oversight> found;
    for (const Point block : blocks) {
        const auto replies =
            engine.search(setup.after(block), {.nodes = nodesForBlock, .stop = stop}).lines;
        search::Line line = replies.empty() ? search::Line() : replies.front();
        line.moves.insert(line.moves.begin(), block);
        line.score = search::onePlyEarlier(line.score);
        if (!found || line.score > found->defence.score)
            found = {*moves, std::move(line)};
    }
    // To stop one double threat is no defence if another comes as soon.
    const bool isIdle = found && *moves == longestPlainWin
                        && found->defence.score <= search::lossIn(2 * longestPlainWin + 2);
    return isIdle ? std::nullopt : found;
}

} // namespace lian::review
