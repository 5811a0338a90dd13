#include "Files.h"
#include "Table.h"
#include "cli/Cli.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <fcntl.h>

using namespace lian::test;

class RecordCommandsTest : public QObject
{
    Q_OBJECT

    /// What --to lib writes, which is not text.
    static QByteArray bookOf(const QStringList &arguments, const QByteArray &input = {})
    {
        QProcess cli;
        cli.start(LIAN_CLI, QStringList{"record", "convert", "--to", "lib"} + arguments);
        cli.write(input);
        cli.closeWriteChannel();
        return cli.waitForFinished() ? cli.readAllStandardOutput() : QByteArray();
    }

private slots:
    void convertsThroughAPipe()
    {
        QByteArray record = readFile(LIAN_TEST_DATA "/records/game.lib");
        for (const char *format : {"sgf", "psq", "pos"}) {
            const Run run = runCli({"record", "convert", "-", "--to", format}, record);
            QCOMPARE(run.err.contains("no place for these: the variations"),
                     format == QString("psq"));
            record = run.out.toUtf8();
        }
        QCOMPARE(record, "h8i9g7b14m2\n");
    }

    void escapeCodesReachATerminalOnlyAsText()
    {
        const QByteArray record = "(;PB[\x1b\\]0;x\x07]C[\xC2\x9B"
                                  "2J];B[hh])";
        const QStringList convert{"record", "convert", "-", "--to", "sgf"};
        QVERIFY(runCli(convert, record).out.contains("PB[\x1b\\]0;x\x07]"));
        QVERIFY(runCli({"record", "convert", "\x1b[2J", "--to", "sgf"}).err.contains("\\x1b[2J"));
        QVERIFY(runCli({"link", "moves", "-"}, "\x1b[2J 1").err.contains("\\x1b[2J"));
#ifdef Q_OS_UNIX
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY),
                              QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        QVERIFY(grantpt(terminal.handle()) == 0 && unlockpt(terminal.handle()) == 0);
        QProcess cli;
        cli.setStandardOutputFile(ptsname(terminal.handle()));
        cli.start(LIAN_CLI, convert);
        cli.write(record);
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished());
        const QByteArray shown = terminal.readLine();
        QVERIFY2(shown.contains(R"(PB[\x1b\]0;x\x07]C[\x9b2J])"), shown.toPercentEncoding());
#endif
    }

    void waitsForASlowPipe()
    {
        QProcess cli;
        cli.start(LIAN_CLI, {"record", "convert", "-", "--to", "pos"});
        cli.write("h8 ");
        QVERIFY(!cli.waitForFinished(200));
        cli.write("i9");
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.readAll().trimmed(), "h8i9");
    }

    void choosesAGameAndAnEncoding()
    {
        const QByteArray games = "(;B[aa])(;PB[\xBC\xD7];B[hh])";
        const QStringList convert{"record", "convert", "-", "--to", "sgf", "--game", "2"};
        QVERIFY(runCli(convert, games).err.contains("--encoding"));
        const Run run = runCli(convert + QStringList{"--encoding", "gb18030"}, games);
        QCOMPARE(run.err, "");
        QVERIFY(run.out.contains(u"PB[甲]") && !run.out.contains(u"B[aa]"));
    }

    void tellsBadInputFromBadUsage()
    {
        const Run cut = runCli({"record", "convert", "-", "--to", "pos"}, "(;B[hh]\n;W[i");
        QCOMPARE(cut.status, 1);
        QCOMPARE(cut.out, "");
        QVERIFY(cut.err.contains("Line 2: The record breaks off"));
        QCOMPARE(runCli({"record", "convert", "-", "--to", "pos", "--game", "2"}, "h8").status, 1);
        QCOMPARE(runCli({"record", "convert", "-"}, "h8").status, 2);
        QCOMPARE(runCli({"record", "convert", "-", "--to", "pos", "--encoding", "x"}).status, 2);
    }

    void reviewsAGame()
    {
        const Run run = runCli({"gomoku", "review", "-"},
                               "(;AB[hh][ih][jh][kh]AW[gh][ig][ji]PL[W];W[ae];B[lh])", "zh_CN");
        QCOMPARE(run.status, 0);
        const QStringList lines = run.out.split(u'\n');
        QVERIFY2(lines[0].startsWith("1 white a11 "), qPrintable(run.out));
#ifdef Q_OS_LINUX // Only here does the environment choose the language.
        QVERIFY2(lines[0].endsWith(u" l8 100% 没有挡住黑方的四：对方下 l8 即成五。"),
                 qPrintable(run.out));
#endif
        QCOMPARE(lines[1], "2 black l8 best - 100%");
        QCOMPARE(lines[2], "accuracy black -"); // Making five takes no skill.
        QCOMPARE(lines[4], "turning-point 1");
    }

    void readsOrdinaryFiles_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : readTable("inputs/expected.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void readsOrdinaryFiles()
    {
        QFETCH(QStringList, row); // The file, arguments, and patterns for the output and message.
        const Run run =
            runCli(row[1].split(u' ').replaceInStrings("{}", LIAN_TEST_DATA "/inputs/" + row[0]));
        const auto matches = [](const QString &text, const QString &pattern) {
            return pattern == "-"
                   || text.contains(
                       QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
        };
        QVERIFY2(matches(run.out, row[2]) && matches(run.err, row[3]),
                 qPrintable(run.out + run.err));
    }

    void writesABookInTheChosenEncoding()
    {
        const QByteArray sgf = "(;LB[aa:甲]TR[bb];B[hh]C[花月\n必胜]LB[ig:A]SQ[ig](;W[ig])(;W[]))";
        const QByteArray book = bookOf({"-", "--encoding", "gb18030"}, sgf);
        QVERIFY(book.contains("\xBB\xA8\xD4\xC2"));
        const QStringList toSgf{"record", "convert", "-", "--to", "sgf"};
        QCOMPARE(runCli(toSgf + QStringList{"--encoding", "gb18030"}, book).out.section(u']', 5),
                 runCli(toSgf, sgf).out.section(u']', 5));

        const QStringList toLib{"record", "convert", "-", "--to", "lib"};
        const Run misfit = runCli(toLib + QStringList{"--encoding", "windows-1252"}, sgf);
        QVERIFY2(misfit.status == 1 && misfit.out.isEmpty() && misfit.err.contains("windows-1252"),
                 qPrintable(misfit.err));
        QVERIFY(runCli(toLib, "(;SZ[19];B[aa])").err.contains("15×15"));
    }

    void everySampleBookSurvivesARoundTrip()
    {
        const QFileInfoList books = QDir(LIAN_SAMPLE_RECORDS "/lib").entryInfoList({"*.lib"});
        if (books.isEmpty())
            QSKIP("LIAN_SAMPLE_RECORDS names no folder of samples");
        const QStringList toSgf{"record", "convert", "-", "--to", "sgf", "--encoding", "gb18030"};
        for (const QFileInfo &book : books) {
            const Run original = runCli(toSgf, readFile(book.filePath()));
            QCOMPARE(original.status, 0);
            QCOMPARE(runCli(toSgf, bookOf({book.filePath(), "--encoding", "gb18030"})).out,
                     original.out);
        }
    }

    void readsOtherProgramsRecords()
    {
        const QDir samples(LIAN_SAMPLE_RECORDS);
        if (!samples.exists("expected.tsv"))
            QSKIP("LIAN_SAMPLE_RECORDS names no folder of samples");
        const QByteArrayList rows =
            readFile(samples.filePath("expected.tsv")).trimmed().split('\n');
        QVERIFY(rows.size() > 1);
        for (const QByteArray &row : rows.mid(1)) {
            const QStringList fields = QString::fromUtf8(row).split(u'\t');
            const Run run =
                runCli({"record", "convert", samples.filePath(fields[0]), "--to", "pos"});
            QCOMPARE(fields[0] + ' ' + run.out, fields[0] + ' ' + fields[3] + '\n');
        }
    }
};

QTEST_GUILESS_MAIN(RecordCommandsTest)
#include "RecordCommandsTest.moc"
