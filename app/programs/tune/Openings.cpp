#include "programs/tune/Openings.h"

#include "gomoku/Notation.h"
#include "programs/tune/Game.h"

#include <array>
#include <cstdlib>
#include <ostream>

namespace lian::tune {
namespace {

using namespace gomoku;

/// Precondition: the mover may play somewhere.
Point pointNear(Point anchor, int reach, const GameState &state, Random &random)
{
    std::vector<Point> points;
    for (const Point corner : PointRange(2 * reach + 1, 2 * reach + 1))
        points.push_back(anchor + corner - Point{reach, reach});
    random.shuffle(points);
    for (const Point point : points) {
        if (state.board().isFree(point) && !state.foulAt(point))
            return point;
    }
    return pointNear(anchor, reach + 1, state, random);
}

} // namespace

Rules randomRules(Random &random)
{
    using enum Rule;
    constexpr std::array shares{Freestyle, Freestyle, Freestyle, Freestyle, Freestyle,
                                Renju,     Renju,     Renju,     Standard,  Caro};
    Rules rules{.rule = shares[random.below(shares.size())]};
    if (random.chance(20))
        rules.size = Board::minSize + random.below(Board::maxSize - Board::minSize + 1);
    // The edges shape all the play on a small board, and few of its games have a win to learn from.
    else if (random.chance(20))
        rules.size = Board::minSize + random.below(4);
    return rules;
}

GameState randomOpening(search::Engine &engine, const Rules &rules, Random &random)
{
    constexpr search::Score mostLopsided = 200;
    for (;;) {
        GameState state(rules);
        const Point anchor = pointNear(state.board().centre(), rules.size / 2 - 1, state, random);
        const int reach = 2 + random.below(3);
        for (int stones = Game::shortestOpening + random.below(7); stones > 0; --stones)
            state = *state.after(Place{pointNear(anchor, reach, state, random)});
        if (std::abs(engine.search(state, {.nodes = 1000}).lines.front().score) < mostLopsided)
            return state;
    }
}

void listOpenings(const Rules &rules, int count, Random &random, std::ostream &out)
{
    search::Engine engine;
    for (int listed = 0; listed < count; ++listed)
        out << formatMoves(randomOpening(engine, rules, random).moves(), rules.size) << '\n';
}

} // namespace lian::tune
