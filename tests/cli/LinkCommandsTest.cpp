#include "Cli.h"

#include "Files.h"
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace lian::test;

namespace {

Run runLink(const QString &words, const QByteArray &input = {})
{
    return runCli(QProcess::splitCommand("link " + words), input);
}

} // namespace

class LinkCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray &text)
    {
        QFile file(m_folder.filePath("牌 board.link"));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0
                   ? '"' + file.fileName() + '"'
                   : QString();
    }

private slots:
    void answersForABoard()
    {
        const QByteArray board = "1 2 .\n. 1 2\n";
        QCOMPARE(runLink("moves -", board).out, "1,1 2,2\n1,2 2,3\n");
        QCOMPARE(runLink("solve -", "1 . 1").out, "solvable\n1,1 1,3\n");
        QCOMPARE(runLink("hint " + fileWith("1 . 1")).out, "safe 1,1 1,3\n");
        QCOMPARE(runLink("hint -", "1 2\n2 1").out, "lost\n");
        QCOMPARE(runLink("hint -", ". .").status, 1);
    }

    void saysWhenTimeRunsOut()
    {
        const QByteArray board =
            runLink("deal --rows 40 --cols 40 --shift inward --seed 1").out.toUtf8();
        QCOMPARE(runLink("solve - --time-ms 0", board).out, "unknown\n");
        QVERIFY(runLink("hint - --time-ms 0", board).out.startsWith("unproven "));
    }

    void readsFilesAsEditorsSaveThem()
    {
        QCOMPARE(runLink("moves -", "\xEF\xBB\xBFShift: Up\r\n\r\n1  1\r\n").out, "1,1 1,2\n");
        QCOMPARE(runLink("moves -", QByteArray::fromHex("fffe310020003100")).out, "1,1 1,2\n");
    }

    void badInputIsNamed()
    {
        const auto refusal = [](const Run &run) {
            return run.status == 1 && run.out.isEmpty() ? run.err : QString();
        };
        QVERIFY(refusal(runLink("moves -", "1 1\n2 2 .")).contains("Line 2: This row"));
        QVERIFY(refusal(runLink("solve no-such.link")).contains("no-such.link"));
        QVERIFY(refusal(runLink("moves " + fileWith(QByteArray(2 << 20, ' ')))).contains("1 MiB"));
        QVERIFY(refusal(runLink("deal --rows 3 --cols 3")).contains("odd"));
        QVERIFY(refusal(runLink("deal --code 2222-2222")).contains("not a game code"));
        QVERIFY(refusal(runLink("deal --solution " + m_folder.path())).contains("written"));
    }

    void optionsOverrideALayout()
    {
        QCOMPARE(runLink("deal --layout - --shift up --kinds 1", "edge: closed\n? ? ?\n# ? .").out,
                 "shift: up\nedge: closed\n1 1 1\n# 1 .\n");
    }

    void theCodeDealsTheGameAgain()
    {
        for (const QString options : {"", "--rows 4 --cols 5", "--level 1", "--daily 2027-01-01"}) {
            const Run first = runLink("deal " + options);
            QCOMPARE(first.status, 0);
            QCOMPARE(runLink("deal --code " + first.err.section(u' ', -1).trimmed()).out,
                     first.out);
        }
    }

    void theSolutionWinsTheTerminalGame()
    {
        const QString options = " --rows 6 --cols 6 --shift outward --seed 7";
        QFile solution(m_folder.filePath("solution"));
        QCOMPARE(runLink("deal --solution " + solution.fileName() + options).status, 0);
        QVERIFY(solution.open(QIODevice::ReadOnly));
        const Run game = runLink("play" + options, solution.readAll());
        QCOMPARE(game.status, 0);
        QVERIFY(game.out.contains("You win"));
    }

    void theTerminalGameHasItemsAndUndo()
    {
        const QString play = "play --layout " + fileWith("bombs: 1\n1 2 1\n3 . 2\n# # .\n# # 3");
        const QString out = runLink(play, "undo\n1,1 1,2\n9,9 1,1\nwhat\nHINT\n１，１　１，３\nu\n"
                                          "b 1,2\nbomb 2,1\ns\nq\nhint\n")
                                .out;
        qsizetype at = 0;
        for (const char *expected : {"nothing to undo", "different", "no tile there", "Or type",
                                     "Hints 2", "Hint: ", "┌─────┐", "Pairs 2", "Pairs 3",
                                     "Bombs 0", "none of those", "Shuffles 1"}) {
            at = out.indexOf(expected, at);
            QVERIFY2(at >= 0, expected);
        }
        QCOMPARE(out.count("Hint: "), 1);
    }

    void playsSpecialCellsInTheTerminal()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("special.link");
        writeFile(path, "time: 60\ngoal: keys\n1~ 1+ 2* 2 K K L\n");
        const Run run = runCli({"link", "play", "--layout", path},
                               "1,3 1,4\nlook 1,1\nb 1,5\n1,1 1,2\n1,5 1,6\n");
        for (const char *words : {" ?  A+ B* B  §  § ▒▒▒", "in ice cannot", "[A]", "spares keys",
                                  "add 10 s", "goal is reached"})
            QVERIFY2(run.out.contains(words), qPrintable(words + run.out));
        QVERIFY(runCli({"link", "moves", "-"}, "1 1\n2*+ 2")
                    .err.contains("Line 2: “2*+” has two suffixes"));
    }
};

QTEST_GUILESS_MAIN(LinkCommandsTest)
#include "LinkCommandsTest.moc"
