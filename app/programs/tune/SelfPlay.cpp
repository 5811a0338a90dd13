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
    return std::ssize(state.moves()) >= Game::longest(state.rules().size);
}

Game playGame(search::Engine &engine, const Rules &rules, std::int64_t nodes, int hastyPercent,
              Random &random)
{
    // A search spends much of its time inside runs of threats, so the network must see those too.
    constexpr int longestPlainWin = 5;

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

std::vector<Game> sideLinesOf(search::Engine &engine, const Game &game, std::int64_t nodes,
                              Random &random)
{
    constexpr int mostLines = 16;
    constexpr int latestStart = 70;
    constexpr search::Score mostLopsided = 600;

    const int start = random.below(std::min<int>(game.turns.size(), latestStart));
    const std::optional<search::Score> score = game.turns[start].score;
    if (!score || std::abs(*score) > mostLopsided)
        return {};
    Game stem{game.rule, game.size};
    search::Setup root{Board(game.size), Stone::Black, game.rule};
    for (const Game::Turn &turn : std::span(game.turns).first(start)) {
        stem.turns.push_back({turn.point});
        root = root.after(turn.point);
    }

    std::vector<std::vector<Point>> sample;
    int seen = 0;
    const auto addToSample = [&](std::vector<Point> moves) {
        if (++seen <= mostLines)
            sample.push_back(std::move(moves));
        else if (const int index = random.below(seen); index < mostLines)
            sample[index] = std::move(moves);
    };
    engine.search(root, {.nodes = 4 * nodes, .onCloseCall = addToSample});

    std::vector<Game> lines;
    for (const std::vector<Point> &moves : sample) {
        Game line = stem;
        search::Setup end = root;
        for (const Point point : moves) {
            line.turns.push_back({point});
            end = end.after(point);
        }
        if (std::ssize(line.turns) + 1 >= Game::longest(game.size))
            continue;
        const search::Line best = engine.search(end, {.nodes = nodes}).lines.front();
        line.turns.push_back({best.moves.front(), best.rawScore});
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace lian::tune
