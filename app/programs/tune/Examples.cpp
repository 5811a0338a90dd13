#include "programs/tune/Examples.h"

#include "search/Tactics.h"
#include "search/network/Layout.h"

namespace lian::tune {
namespace {

using namespace search;

/// The mover's chance before each turn: the search's opinion, mixed with what the following
/// searches found and, in the end, with the result. A stone with no score breaks that chain.
std::vector<std::optional<float>> chancesIn(const Game &game)
{
    constexpr float hindsight = 0.8F;

    const int count = static_cast<int>(game.turns.size());
    std::vector<std::optional<float>> chances(count);
    std::optional<float> later = 0.5F;
    if (game.winner != Stone::None)
        later = game.winner == Example::colourAt(count) ? 1 : 0;
    for (int ply = count - 1; ply >= 0; --ply) {
        if (const auto score = game.turns[ply].score) {
            const auto own = static_cast<float>(winningChance(*score));
            chances[ply] = later && !isProven(*score) ? std::lerp(own, 1 - *later, hindsight) : own;
        }
        later = chances[ply];
    }
    return chances;
}

std::vector<Example::Choice> choicesIn(const Position &position, Cell chosen)
{
    const CellSet cells = forcedReplies(position).value_or(position.nearCells());
    if (!cells.contains(chosen))
        return {};
    const auto choice = [&position](Cell cell) {
        const int weight = network::rowOfMoves(position) + network::threatsOfMove(position, cell);
        return Example::Choice{
            static_cast<std::uint16_t>(cell),
            static_cast<std::uint16_t>(weight - network::blocks::moveThreats.start)};
    };
    std::vector choices{choice(chosen)};
    for (const Cell cell : cells) {
        if (cell != chosen && !position.isForbidden(cell, position.mover()))
            choices.push_back(choice(cell));
    }
    choices.shrink_to_fit();
    return choices;
}

} // namespace

void addExamples(const Game &game, std::vector<Example> &examples)
{
    const std::vector<std::optional<float>> chances = chancesIn(game);
    Position position({gomoku::Board(game.size), Stone::Black, game.rule});
    for (int ply = 0; const Game::Turn &turn : game.turns) {
        const Cell cell = cellAt(turn.point);
        if (chances[ply] && !pliesToPlainWin(position)
            && !position.has(position.waiter(), Threat::Five)) {
            examples.push_back(
                {&game, ply, network::rowsOfSituation(position), *chances[ply],
                 isLoss(*turn.score) ? std::vector<Example::Choice>() : choicesIn(position, cell)});
        }
        position.play(cell);
        ++ply;
    }
}

} // namespace lian::tune
