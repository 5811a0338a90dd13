#include "programs/tune/SelfPlay.h"

#include "programs/tune/Openings.h"

namespace lian::tune {
namespace {

using namespace gomoku;

Game::Turn searchedTurn(search::Engine &engine, const GameState &state, std::int64_t nodes)
{
    const search::Line best =
        engine.search(state, {.nodes = nodes, .hurriesForcedMoves = true}).lines.front();
    return {best.moves.front(), best.rawScore};
}

/// A move that looks good at a glance, and may well have a refutation.
Game::Turn hastyTurn(search::Engine &engine, const GameState &state, Random &random)
{
    const search::Limits glance{
        .depth = 1, .handicap = {.noise = 200, .seed = random.next(), .seesFours = false}};
    return {engine.search(state, glance).lines.front().moves.front()};
}

} // namespace

bool isLongDraw(const GameState &state)
{
    const int size = state.rules().size;
    return std::ssize(state.moves()) >= std::min(size * size * 2 / 3, 130);
}

Game playGame(search::Engine &engine, std::int64_t nodes, int hastyPercent, Random &random)
{
    // A search spends much of its time inside runs of threats, so the network must see those too.
    constexpr int longestPlainWin = 5;

    const Rules rules = randomRules(random);
    GameState state = randomOpening(engine, rules, random);
    Game game{rules.rule, rules.size};
    for (const Move move : state.moves())
        game.turns.push_back({*move});

    while (!isLongDraw(state)) {
        const Stone mover = state.colourToMove();
        const search::Score lastScore = game.turns.back().score.value_or(0);
        const bool isAhead = lastScore < 0 && !search::isLoss(lastScore);
        const Game::Turn turn = isAhead && random.chance(hastyPercent)
                                    ? hastyTurn(engine, state, random)
                                    : searchedTurn(engine, state, nodes);
        game.turns.push_back(turn);
        state = *state.after(Place{turn.point});
        // A proof stands even if the game grows too long before the five.
        if (state.isOver() || search::isWin(turn.score.value_or(0)))
            game.winner = mover;
        if (state.isOver() || turn.score >= search::winIn(longestPlainWin))
            break;
    }
    return game;
}

} // namespace lian::tune
