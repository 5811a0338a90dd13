// Times the review of 60-move games. With --audit it instead reviews games of level 2 against
// level 6, and checks every verdict against a fresh search that is five times as large. With
// --reasons it counts the faults that get a reason in 50 games of low levels, or of the file that
// follows.

#include "bench/link/Timing.h"
#include "core/Names.h"
#include "gomoku/Notation.h"
#include "records/RecordFile.h"
#include "review/Story.h"
#include "search/Opponent.h"
#include "text/study/ReviewText.h"

#include <QFile>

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

constexpr int sampleSize = 50;

std::vector<GameState> lowLevelGames()
{
    constexpr std::array levels{Level::One, Level::Two, Level::Three};
    std::vector<GameState> games;
    games.reserve(sampleSize);
    for (int game = 0; game < sampleSize; ++game)
        games.push_back(play(game % 4 == 0 ? Rule::Renju : Rule::Freestyle, levels[game % 3],
                             levels[game / 3 % 3], game));
    return games;
}

/// Evenly spaced through the file.
std::vector<GameState> gamesIn(const QString &path)
{
    QFile file(path);
    const auto set = records::read(file);
    std::vector<GameState> games;
    for (int game = 0; set && game < sampleSize; ++game) {
        const Record &record = set->games[game * set->games.size() / sampleSize];
        games.push_back(record.stateAt(record.lineEnd()));
    }
    return games;
}

void countReasons(const std::vector<GameState> &games)
{
    int faults = 0;
    int explained = 0;
    std::vector<double> losersAccuracies;
    for (const GameState &game : games) {
        const Review review = reviewed(game);
        for (int index = 0; index < review.moveCount(); ++index) {
            const MoveReview &move = *review.at(index);
            if (!move.isMistake())
                continue;
            ++faults;
            explained += move.reason.isInGamesTerms() ? 1 : 0;
            std::printf("%s %s\n", move.reason.isInGamesTerms() ? "  " : "NO",
                        qPrintable(ReviewText::reason(move, game.rules().size)));
        }
        if (const auto story = storyOf(review, beginnersSight)) {
            losersAccuracies.push_back(review.accuracy(story->loser).value_or(0));
            std::printf("%s\n%s. %s\n", formatMoves(game.moves(), game.rules().size).c_str(),
                        qPrintable(ReviewText::headline(*story)),
                        qPrintable(ReviewText::story(*story, review).simplified()));
        }
        std::fflush(stdout);
    }
    std::printf("%zu games, %d faults, %d with a reason\n", games.size(), faults, explained);
    if (!losersAccuracies.empty())
        std::printf("%zu have a story; the loser's accuracy has median %.0f and is at most %.0f\n",
                    losersAccuracies.size(), bench::percentile(losersAccuracies, 50),
                    bench::percentile(losersAccuracies, 100));
}

} // namespace

int main(int argc, char *argv[])
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "--audit")
        audit();
    else if (mode == "--reasons")
        countReasons(argc > 2 ? gamesIn(argv[2]) : lowLevelGames());
    else
        timeLongGames();
    return 0;
}
