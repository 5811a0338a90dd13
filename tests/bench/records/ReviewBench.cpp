// Times the review of 60-move games. With --audit it instead reviews games of level 2 against
// level 6, and checks every verdict against a fresh search that is five times as large.

#include "bench/link/Timing.h"
#include "core/Names.h"
#include "gomoku/Notation.h"
#include "review/Review.h"
#include "search/Opponent.h"
#include "text/ReviewText.h"

#include <cstdio>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::review;
using search::Level;

namespace {

constexpr std::size_t longGame = 60;

GameState play(Rule rule, Level black, Level white, std::uint64_t seed)
{
    search::Engine engine(std::size_t{1} << 20);
    GameState state({rule});
    while (!state.isOver() && state.moves().size() < longGame) {
        const Level level = state.colourToMove() == Stone::Black ? black : white;
        state = *state.after(search::act(engine, state, level, seed));
    }
    return state;
}

Review reviewed(const GameState &game)
{
    search::Engine engine;
    Judge judge(engine);
    Review review(game);
    while (!review.isComplete())
        review.advance(judge);
    return review;
}

/// Weak players make the slowest reviews, because every suspect move takes extra searches.
void timeLongGames()
{
    for (const auto &[rule, level] :
         {std::pair(Rule::Freestyle, Level::Three), std::pair(Rule::Renju, Level::Two),
          std::pair(Rule::Renju, Level::Five)}) {
        GameState game;
        for (std::uint64_t seed = 1; game.moves().size() < longGame; ++seed)
            game = play(rule, level, level, seed);
        std::printf("%s, level %d, 60 moves: %.1f s\n", std::string(nameOf(rule)).c_str(),
                    numberOf(level), bench::timeMs([&] { reviewed(game); }) / 1000);
    }
}

/// The mover's winning chance after the move.
double chanceAfter(search::Engine &engine, const GameState &before, Move move)
{
    const GameState after = *before.after(actionFor(move));
    if (after.isOver())
        return after.outcome()->winner == before.seatToAct() ? 1 : 0;
    engine.forget();
    return search::winningChance(
        -engine.search(after, {.nodes = 5 * Judge::defaultNodes}).lines.front().score);
}

/// A fault misleads if the move offered instead is no better. Praise misleads if the larger search
/// finds a move that is better by as much as makes a mistake.
bool misleads(search::Engine &engine, const GameState &before, const MoveReview &move)
{
    const double played = chanceAfter(engine, before, move.move);
    if (move.verdict > Verdict::Good) {
        return !search::isProven(move.bestScore)
               && chanceAfter(engine, before, move.better.front()) <= played;
    }
    const Point best = engine.search(before, {.nodes = 5 * Judge::defaultNodes}).lines[0].moves[0];
    return best != move.move && chanceAfter(engine, before, best) - played >= 0.2;
}

void audit()
{
    search::Engine engine;
    int moves = 0;
    int faults = 0;
    int misleading = 0;
    for (int game = 0; game < 8; ++game) {
        const Rule rule = game % 4 < 2 ? Rule::Freestyle : Rule::Renju;
        const Review review = reviewed(game % 2 == 0 ? play(rule, Level::Two, Level::Six, game)
                                                     : play(rule, Level::Six, Level::Two, game));
        for (int index = 0; index < review.moveCount(); ++index) {
            const MoveReview &move = *review.at(index);
            const GameState before = review.positionBefore(index);
            const bool isWrong = misleads(engine, before, move);
            ++moves;
            faults += move.verdict > Verdict::Good ? 1 : 0;
            misleading += isWrong ? 1 : 0;
            if (isWrong || move.verdict > Verdict::Good) {
                std::printf("%s%s %s: %s. %s\n", isWrong ? "MISLEADING " : "",
                            formatMoves(before.moves(), Board::defaultSize).c_str(),
                            formatMove(move.move, Board::defaultSize).c_str(),
                            std::string(nameOf(move.verdict)).c_str(),
                            qPrintable(ReviewText::reason(move, Board::defaultSize)));
            }
        }
        std::printf("level 2 had %s: accuracy %d for black, %d for white\n",
                    game % 2 == 0 ? "black" : "white", *review.accuracy(Stone::Black),
                    *review.accuracy(Stone::White));
        std::fflush(stdout);
    }
    std::printf("%d moves, %d faulted, %d verdicts mislead\n", moves, faults, misleading);
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc > 1 && std::string_view(argv[1]) == "--audit")
        audit();
    else
        timeLongGames();
    return 0;
}
