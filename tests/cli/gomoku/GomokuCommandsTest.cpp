#include "Table.h"
#include "cli/Cli.h"

#include <QTest>

using namespace lian::test;

namespace {

Run gomoku(const QString &words, const QByteArray &input = {})
{
    return runCli(("gomoku " + words).split(u' '), input);
}

Run match(const QString &options, const QByteArray &input = {})
{
    return runCli(QStringList{"gomoku", "match", PBRAIN, PBRAIN} + options.split(u' '), input);
}

} // namespace

class GomokuCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void refereesAnOpening()
    {
        QCOMPARE(gomoku("opening - --opening soosyrv-8", "H8 h9  j10 white g7 n=3\r\n").out,
                 "first black choose\n");
        QCOMPARE(gomoku("opening - --opening taraguchi-10", "h8 black h9 white j10 white g7").out,
                 "first black choose-or-offer\n");
        const Run run = gomoku("opening - --opening rif", "h8 h9 h7 white h10 offer:g8,i8");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("Action 6") && run.err.contains("symmetric"),
                 qPrintable(run.err));
        QCOMPARE(gomoku("opening h8 --opening pro --size 20").status, 2);
    }

    void answers_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("judge h8") << "white to move";
        QTest::newRow("judge ") << "black to move";
        QTest::newRow("judge a1a9b1b9c1c9e1e9f1f9d1") << "black wins";
        QTest::newRow("judge a1a9b1b9c1c9e1e9f1f9d1 --rule standard") << "white to move";
        QTest::newRow("judge a1a9b1b9c1c9e1e9f1f9d1 --rule RENJU") << "white wins";
        QTest::newRow("judge h8---- --rule renju") << "draw";
        QTest::newRow("judge V22 --size 22") << "white to move";
        QTest::newRow("forbidden h8") << "-";
        QTest::newRow("solve a1a9b1b9c1c9d1d9") << "win e1";
        QTest::newRow("solve h8 --time-ms 1") << "unknown";
    }

    void answers()
    {
        QFETCH(QString, answer);
        const Run run = gomoku(QTest::currentDataTag());
        QCOMPARE(run.out, answer + u'\n');
        QCOMPARE(run.status, 0);
    }

    void anEnginesEscapeCodesStayText()
    {
        const QString engine =
            QString("\"" MOCK_ENGINE "\" ") + QProcess::nullDevice() + " \"ERROR \x1b[2J\"";
        const Run run = runCli({"gomoku", "match", engine, engine});
        QVERIFY2(run.err.contains("\\x1b[2J") && !run.err.contains(u'\x1b'), qPrintable(run.err));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("judge h8h8") << 1 << "Move 2, h8, cannot be played: the point is occupied";
        QTest::newRow("judge h8p1") << 1 << "p1 is off the 15×15 board";
        QTest::newRow("judge h8?") << 1 << "“?” is not a point";
        QTest::newRow("judge h8--") << 1 << "only Renju";
        QTest::newRow("solve a1a9b1b9c1c9d1d9e1") << 1 << "already over";
        QTest::newRow("judge h8 --size 8") << 2 << "--size";
        QTest::newRow("match ./absent ./absent") << 1 << "Engine 1 (absent) cannot be started";
        QTest::newRow("match a b --info threads") << 2 << "KEY=VALUE";
    }

    void namesWhatIsWrong()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Run run = gomoku(QTest::currentDataTag());
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, status);
        QCOMPARE(run.out, "");
    }

    void listsForbiddenPoints()
    {
        const QStringList row = readTable("renju-forbidden.tsv").first();
        QStringList points = gomoku("forbidden -", row[0].toUtf8()).out.simplified().split(u' ');
        QStringList expected = row[1].split(u' ');
        points.sort();
        expected.sort();
        QCOMPARE(points, expected);
    }

    void solvesToTheFive()
    {
        const QString moves = readTable("forced-wins.tsv").first().first();
        const QString line = gomoku("solve --time-ms 600000 " + moves).out;
        QVERIFY(line.startsWith("win "));
        QCOMPARE(gomoku("judge -", (moves + line.mid(3)).toUtf8()).out, "black wins\n");
    }

    void solvesByFoursAloneOrSaysThatThereIsNoWay()
    {
        const QString threeInARow = "h8a1i8a3j8a5";
        const QString line = gomoku("solve --by fours --time-ms 600000 " + threeInARow).out;
        QVERIFY(line.startsWith("win "));
        QCOMPARE(gomoku("judge -", (threeInARow + line.mid(3)).toUtf8()).out, "black wins\n");
        // Two open twos that cross win by threats, and not by fours.
        QCOMPARE(gomoku("solve --by fours --time-ms 600000 h8a1i8a3j9o1j10o3").out, "none\n");
        QVERIFY(
            gomoku("solve --by threats --time-ms 600000 h8a1i8a3j9o1j10o3").out.startsWith("win "));
        QCOMPARE(gomoku("solve --by threats --time-ms 600000 h8i9").out, "none\n");
    }

    void playsAMatchFromOpeningsAsPeopleSaveThem()
    {
        const Run run =
            match("--nodes 300 --rule renju --concurrency 2 --draw-after 30 --openings -",
                  "\xef\xbb\xbf# Two openings\r\n\r\nH8 I9 j7\r\n  f5h9i8  ");
        QVERIFY2(run.out.contains("\ngames 4: ") && run.out.contains("\nforfeits 0 and 0\n"),
                 qPrintable(run.out + run.err));
        QCOMPARE(run.err.count(" h8i9j7"), 2);
        QCOMPARE(run.err.count(" f5h9i8"), 2);
    }

    void playsSwap2()
    {
        QVERIFY(match("--nodes 300 --swap2 --draw-after 12").out.contains("\nforfeits 0 and 0\n"));
    }

    void stopsAtABadOpeningOrARefusal()
    {
        QVERIFY(match("--openings -", "h8\n\nh8h8\n").err.contains("Line 3: Move 2"));
        QVERIFY(match("--nodes 300 --info2 rule=3").err.contains(") refused the game: the rule"));
    }
};

QTEST_GUILESS_MAIN(GomokuCommandsTest)
#include "GomokuCommandsTest.moc"
