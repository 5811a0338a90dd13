#include "programs/tune/Training.h"
#include "Files.h"
#include "gomoku/Positions.h"
#include "programs/tune/Backprop.h"
#include "programs/tune/Openings.h"
#include "programs/tune/Pipeline.h"
#include "programs/tune/SelfPlay.h"
#include "search/Evaluator.h"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace lian;
using namespace lian::search;
using namespace lian::tune;
using network::Weights;

namespace {

std::vector<Game> playedGames(int count)
{
    Engine engine(smallTable);
    Random random(1);
    std::vector<Game> games(count);
    for (Game &game : games)
        game = playGame(engine, 200, 5, random);
    return games;
}

std::vector<Example> examplesOf(std::span<const Game> games)
{
    std::vector<Example> examples;
    for (const Game &game : games)
        addExamples(game, examples);
    return examples;
}

double totalLoss(const Weights &weights, std::span<const Example> examples)
{
    Model model(weights);
    Backprop backprop(model);
    double total = 0;
    for (const Example &example : examples)
        total += backprop.forward(example).total();
    return total;
}

bool runCourse(const QTemporaryDir &folder, int threads, std::ostream &log,
               const Weights &start = Weights::builtIn())
{
    const Course course{.generations = 2,
                        .games = 6,
                        .nodes = 100,
                        .pace = Pace::fromScratch(8),
                        .gateGames = 2,
                        .threads = threads};
    return Pipeline(folder.path(), course, log).run(start);
}

} // namespace

class TrainingTest : public QObject
{
    Q_OBJECT

private slots:
    void theEngineComputesWhatTheTrainerDoes()
    {
        const std::vector<Game> games = playedGames(8);
        Model model(Weights::builtIn());
        Backprop backprop(model);
        for (const Game &game : games) {
            const network::Network network(Weights::builtIn(), game.rule);
            Position position({gomoku::Board(game.size), Stone::Black, game.rule});
            Evaluator evaluator(network, gomoku::Board(game.size));
            int ply = 0;
            for (const Example &example : examplesOf({&game, 1})) {
                for (; ply < example.ply; ++ply) {
                    evaluator.play(cellAt(game.turns[ply].point), position.mover());
                    position.play(cellAt(game.turns[ply].point));
                }
                backprop.forward(example);
                QVERIFY(std::abs(evaluator.score(position) - backprop.value() * scorePerLogit)
                        < 15);

                // The engine counts priorities from another zero.
                std::vector<RankedMove> moves;
                moves.reserve(example.choices.size());
                for (const Example::Choice choice : example.choices)
                    moves.push_back({choice.cell, 0});
                evaluator.rank(position, moves);
                for (std::size_t i = 1; i < moves.size(); ++i) {
                    const float lead = backprop.priorities()[0] - backprop.priorities()[i];
                    QVERIFY(std::abs(moves[0].priority - moves[i].priority - lead * scorePerLogit)
                            < 25);
                }
            }
        }
    }

    void gradientsAreTheSlopesOfTheLoss()
    {
        const std::vector<Game> games = playedGames(1);
        const std::vector<Example> examples = examplesOf(games);
        const Example example =
            std::ranges::max(examples, {}, [](const Example &e) { return e.choices.size(); });
        Model model(Weights::builtIn());
        Backprop backprop(model);
        backprop.forward(example);
        backprop.backward();

        const auto checkSteepest = [&](Model::Table &table, int start, int end) {
            const auto gradients = std::span(table.gradients).subspan(start, end - start);
            const auto steepest =
                std::ranges::max_element(gradients, {}, [](float g) { return std::abs(g); });
            float &weight = table.values[start + (steepest - gradients.begin())];
            constexpr float nudge = 0.0005F;
            const double before = backprop.forward(example).total();
            weight += nudge;
            const double slope = (backprop.forward(example).total() - before) / nudge;
            weight -= nudge;
            QVERIFY(*steepest != 0);
            QVERIFY(std::abs(slope - *steepest) < 0.1 * std::abs(*steepest) + 0.003);
        };
        checkSteepest(model.sights(), 0, static_cast<int>(model.sights().values.size()));
        for (const network::Block &block : network::blocks::all) {
            if (block.start >= network::blocks::first.start)
                checkSteepest(model.weights(), block.start, block.end());
        }
    }

    void learnsFromNothing()
    {
        const std::vector<Game> games = playedGames(30);
        Random random(1);
        const Weights start = Model::untrained(random);
        std::ostringstream log;
        const Weights trained = train(start, games, Pace::fromScratch(20), random, log);
        const std::vector<Example> examples = examplesOf(games);
        QVERIFY(totalLoss(trained, examples) < 0.9 * totalLoss(start, examples));
    }

    void refiningGoesHalfTheWay()
    {
        const std::vector<Game> games = playedGames(10);
        const auto trainedAt = [&games](Pace pace) {
            Random random(1);
            std::ostringstream log;
            return train(Weights::builtIn(), games, pace, random, log).values;
        };
        Pace pace = Pace::toRefine(20);
        const auto half = trainedAt(pace);
        pace.keptShare = 0;
        const auto whole = trainedAt(pace);
        const auto &start = Weights::builtIn().values;
        QVERIFY(half != start && half != whole);
        for (std::size_t i = 0; i < start.size(); ++i)
            QVERIFY(std::abs(start[i] + whole[i] - 2 * half[i]) <= 1);
    }

    void selfPlayGoesOnAfterAProofAndCountsIt()
    {
        int provedEarlier = 0;
        for (const Game &game : playedGames(150)) {
            const auto wins = std::ranges::count_if(
                game.turns, [](const Game::Turn &turn) { return isWin(turn.score.value_or(0)); });
            provedEarlier += wins > 1 ? 1 : 0;
            QCOMPARE(game.winner != Stone::None, wins > 0);
        }
        QVERIFY(provedEarlier > 0);
    }

    void listedOpeningsAreLegalAndDiffer()
    {
        const gomoku::Rules rules{gomoku::Rule::Renju, gomoku::Board::minSize};
        Random random(1);
        std::ostringstream out;
        listOpenings(rules, 5, random, out);
        const QByteArrayList lines = QByteArray(out.str().c_str()).trimmed().split('\n');
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), 5);
        for (const QByteArray &line : lines)
            QVERIFY(std::ssize(test::played(line.toStdString(), rules).moves())
                    >= Game::shortestOpening);
    }

    void aGameReadsBackAndABrokenOneIsRefused()
    {
        const std::string line = formatGame(playedGames(1).front());
        QCOMPARE(formatGame(parseGame(line).value()), line);
        for (const char *broken : {"", "renju 8 black a1 b1", "renju 15 none h8 h8", "go 15 none",
                                   "renju 15 none h8:3 h9:4", "renju 15 none h8 h9 h10:x"})
            QVERIFY2(!parseGame(broken), broken);
    }

    void anInterruptedRunEndsAsAWholeOneDoes()
    {
        std::ostringstream log;
        const QTemporaryDir whole;
        QVERIFY(runCourse(whole, 1, log));

        const QTemporaryDir interrupted;
        const QByteArray games = test::readFile(whole.filePath("1.games"));
        test::writeFile(interrupted.filePath("1.games"), games.first(games.size() / 2));
        test::writeFile(interrupted.filePath("0.weights"),
                        test::readFile(whole.filePath("0.weights")));
        Random random(1);
        QVERIFY(runCourse(interrupted, 2, log, Model::untrained(random)));
        for (const char *name : {"1.games", "2.games", "2.weights", "2.gate", "best.weights"}) {
            QCOMPARE(test::readFile(interrupted.filePath(name)),
                     test::readFile(whole.filePath(name)));
        }
        QVERIFY(test::readFile(whole.filePath("1.weights"))
                != test::readFile(whole.filePath("2.weights")));

        // A generation that has been trained gets no more games.
        test::writeFile(whole.filePath("1.games"), {});
        QVERIFY(runCourse(whole, 1, log));
        QCOMPARE(test::readFile(whole.filePath("1.games")), QByteArray());

        test::writeFile(whole.filePath("1.weights"), "damaged");
        QVERIFY(!runCourse(whole, 1, log));
        QVERIFY(QByteArray(log.str().c_str()).contains("1.weights: These are not weights"));
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "TrainingTest.moc"
