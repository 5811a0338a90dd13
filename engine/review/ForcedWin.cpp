#include "review/ForcedWin.h"

#include "gomoku/Record.h"
#include "review/Threats.h"

namespace lian::review {

using namespace gomoku;

std::vector<Point> playedOut(search::Engine &engine, search::Setup setup, std::vector<Point> line,
                             const std::stop_token &stop)
{
    constexpr std::int64_t nodesToRecall = 3'000;

    for (std::size_t ply = 0;; ++ply) {
        if (ply == line.size()) {
            const auto found = engine.search(setup, {.nodes = nodesToRecall, .stop = stop}).lines;
            if (found.empty() || !search::isProven(found.front().score))
                return line;
            line.push_back(found.front().moves.front());
        }
        setup = setup.after(line[ply]);
        if (!winningLine(setup.board, setup.rule, line[ply]).empty()) {
            line.resize(ply + 1);
            return line;
        }
    }
}

bool endsInFive(const GameState &position, std::span<const Point> line)
{
    const auto end = afterMoves(position, std::vector<Move>(line.begin(), line.end()));
    return line.size() % 2 == 1 && end && end->isOver() && end->outcome()->ending == Ending::Five;
}

bool isWinByFours(search::Setup setup, std::span<const Point> line)
{
    const Stone winner = setup.mover;
    for (const Point point : line) {
        if (setup.mover == winner) {
            const Threats threats = threatsAt(setup, point);
            if (threats.five || threats.fours == 0)
                return threats.five;
        }
        setup = setup.after(point);
    }
    return false;
}

} // namespace lian::review
