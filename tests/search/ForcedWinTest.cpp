#include "Table.h"
#include "gomoku/Positions.h"
#include "search/Engine.h"
#include "search/Setups.h"

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

class ForcedWinTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheShorterListedWins()
    {
        Engine engine;
        for (const QStringList &row : test::readTable("forced-wins.tsv").first(25)) {
            const GameState state = test::played(row[0].toStdString());
            const auto line = engine.solve(state, {.nodes = 500'000});
            QVERIFY2(line, qPrintable(row[0]));
            QVERIFY(row[2].split(u' ').contains(formatMove(line->front(), 15).c_str()));
            QVERIFY(test::endsInTheMoversFive(state, *line));
        }
    }

    /// How the threads interleave is not repeatable, but what they prove must hold regardless.
    void threadsProveOnlyWhatWins()
    {
        Engine engine;
        for (const QStringList &row : test::readTable("forced-wins.tsv").first(25)) {
            const GameState state = test::played(row[0].toStdString());
            const auto line = engine.solve(state, {.nodes = 5'000'000, .threads = 3});
            QVERIFY2(line && test::endsInTheMoversFive(state, *line), qPrintable(row[0]));
        }
        const Analysis even =
            engine.search(test::played("b6c9d10d9"), {.nodes = 20'000, .threads = 3, .lines = 2});
        QCOMPARE(even.lines.size(), 2);
        QVERIFY(!isProven(even.lines.front().score));
    }

    void winsEveryPositionThatItProves_data() { test::addRuleRows(); }
    void winsEveryPositionThatItProves()
    {
        QFETCH(Rule, rule);
        Random random(1);
        Engine engine;
        int longWins = 0;
        for (int round = 0; round < 60; ++round) {
            const Setup setup = test::scattered(rule, 15 + round / 2, random);
            const Score score = engine.search(setup, {.nodes = 1500}).lines.at(0).score;
            if (!isWin(score))
                continue;
            const auto line = engine.solve(setup, {.nodes = 50'000});
            QVERIFY(line && test::endsInTheMoversFive(setup, *line));
            longWins += line->size() > 5 ? 1 : 0;
        }
        QVERIFY(longWins > 0);
    }

    void breakingOffClaimsNoLossWhileADefenceIsUntried()
    {
        // In each, the move that looks best loses by force and another holds.
        for (const char *moves :
             {"f13c12e11j10b15g11e13e12d12", "l1l2k3j2l3n5k4k5j5i6i4j3g5m2k2k6h6j4l6k8j7j8l8i7",
              "l13l14n12k11k10j9l10m10i11i10l9l11j11i12h11g11h12j10h10h9g9f8k13j12"}) {
            for (const std::int64_t nodes : {64, 128, 192}) {
                const Analysis analysis = Engine().search(test::played(moves), {.nodes = nodes});
                QVERIFY2(!isLoss(analysis.lines.at(0).score), moves);
            }
        }
    }

    void solvingEndsOnTimeWhereverTheTimeRunsOut()
    {
        // The clock ticks each time that it is read, so it measures work.
        int wins = 0;
        for (const QStringList &row : test::readTable("forced-wins.tsv").first(8)) {
            for (int allowed = 50; allowed < 1000; allowed += allowed / 4) {
                Milliseconds now{};
                const Milliseconds time(allowed);
                const auto line = Engine(1 << 20).solve(
                    test::played(row[0].toStdString()),
                    {.time = TimeBudget{time, time, [&now] { return ++now; }}});
                QVERIFY2(now <= time * 11 / 10,
                         qPrintable(row[0] + u' ' + QString::number(allowed)));
                wins += line ? 1 : 0;
            }
        }
        QVERIFY(wins > 0);
    }

    void claimsNothingInAnEvenOrLostPosition()
    {
        QVERIFY(!Engine().solve(test::played("b6c9d10d9"), {.nodes = 20'000}));
        QVERIFY(!Engine().solve(test::played("h8a1i8a3j8a5k8"), {.nodes = 20'000}));
    }
};

QTEST_APPLESS_MAIN(ForcedWinTest)
#include "ForcedWinTest.moc"
