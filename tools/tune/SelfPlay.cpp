#include "tune/SelfPlay.h"

#include <array>
#include <cstdlib>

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

bool isLongDraw(const GameState &state)
{
    const int size = state.rules().size;
    return std::ssize(state.moves()) >= std::min(size * size * 2 / 3, 130);
}

Game playGame(search::Engine &engine, std::int64_t nodes, int strayPercent, Random &random)
{
    const Rules rules = randomRules(random);
    GameState state = randomOpening(engine, rules, random);
    Game game{rules.rule, rules.size};
    for (const Move move : state.moves())
        game.turns.push_back({*move});

    while (!isLongDraw(state)) {
        const Stone mover = state.colourToMove();
        const search::Line best =
            engine.search(state, {.nodes = nodes, .hurriesForcedMoves = true}).lines.front();
        Game::Turn turn{best.moves.front(), best.score};
        if (search::isWin(best.score)) {
            game.turns.push_back(turn);
            game.winner = mover;
            break;
        }
        if (best.score > 0 && random.chance(strayPercent))
            turn = {pointNear(turn.point, 2, state, random)};
        game.turns.push_back(turn);
        state = *state.after(Place{turn.point});
        if (state.isOver()) {
            game.winner = mover;
            break;
        }
    }
    return game;
}

} // namespace lian::tune
