#include "gomocup/Series.h"

#include "gomoku/Positions.h"

#include <QSignalSpy>
#include <QTest>

using namespace lian;
using namespace lian::gomocup;

namespace {

/// An engine that fills a row from the left.
EngineSpec rowFiller(int row)
{
    EngineSpec spec{MOCK_ENGINE, {QProcess::nullDevice()}};
    for (int x = 0; x < 5; ++x)
        spec.arguments.append(QStringLiteral("%1,%2").arg(x).arg(row));
    return spec;
}

/// The games in order of number. Empty if the series did not finish.
std::vector<GameReport> play(const SeriesPlan &plan)
{
    Series series(plan);
    std::vector<GameReport> games(plan.games);
    QObject::connect(&series, &Series::gameFinished,
                     [&](const GameReport &game) { games.at(game.number - 1) = game; });
    QSignalSpy finished(&series, &Series::finished);
    series.start();
    return finished.wait(60'000) ? games : std::vector<GameReport>();
}

} // namespace

class SeriesTest : public QObject
{
    Q_OBJECT

private slots:
    void playsEachOpeningWithBothColours()
    {
        const auto games =
            play({{rowFiller(0), rowFiller(1)}, {test::played("h8i8"), test::played("g7")}, 6, 3});
        QCOMPARE(games.size(), 6);
        for (int i = 0; i < 6; ++i) {
            const bool secondOpening = i / 2 == 1;
            QCOMPARE(games[i].state.moves().front(), test::pointNamed(secondOpening ? "g7" : "h8"));
            QCOMPARE(games[i].blackEngine, i % 2);
            // Whoever moves first after the opening wins the race.
            QCOMPARE(games[i].winner, secondOpening ? 1 - i % 2 : i % 2);
        }
    }

    void scoresAFailureAsALossAndPlaysOn()
    {
        const EngineSpec crasher{MOCK_ENGINE, {QProcess::nullDevice(), "9,9", "crash"}};
        const auto games = play({{crasher, rowFiller(1)}, {gomoku::GameState()}});
        QCOMPARE(games.size(), 2);
        for (const GameReport &game : games) {
            QCOMPARE(game.winner, 1);
            QCOMPARE(game.forfeit->failure, Failure::Crashed);
        }
    }

    void drawsLongGames()
    {
        const auto games = play({.engines = {rowFiller(0), rowFiller(1)},
                                 .openings = {gomoku::GameState()},
                                 .games = 1,
                                 .drawAfter = 4});
        QCOMPARE(games.at(0).state.moves().size(), 4);
        QVERIFY(!games.at(0).winner);
    }

    void aGameThatIsRepeatedDoesNotNarrowTheInterval()
    {
        Series series({{rowFiller(0), rowFiller(1)}, {gomoku::GameState()}, 6, 3});
        QSignalSpy finished(&series, &Series::finished);
        series.start();
        QVERIFY(finished.wait(60'000));
        QCOMPARE(series.score().games(), 6);
        QCOMPARE(series.score().interval().low,
                 (SeriesScore{.wins = 1, .losses = 1}.interval().low));
    }

    void givesWilsonsIntervalAndElo()
    {
        const SeriesScore score{.wins = 70, .draws = 10, .losses = 20};
        QCOMPARE(score.share(), 0.75);
        QCOMPARE(qRound(1000 * score.interval().low), 657);
        QCOMPARE(qRound(1000 * score.interval().high), 825);
        QCOMPARE(qRound(eloDifference(0.75)), 191);
        QVERIFY(qIsInf(eloDifference(SeriesScore{.wins = 4}.interval().high)));
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "SeriesTest.moc"
