#include "Cli.h"

#include <QTest>

using namespace lian::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStepHasHelp()
    {
        for (const QString words : {"", " link", " link deal", " link solve"}) {
            const Run run = runCli(QProcess::splitCommand(words + " --help"));
            QCOMPARE(run.status, 0);
            QVERIFY2(run.out.startsWith("Usage: lian-cli" + words + ' '), qPrintable(run.out));
        }
    }

    void printsTheVersion() { QCOMPARE(runCli({"--version"}).out, "lian-cli " LIAN_VERSION "\n"); }

    void badUsageIsNamed_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow(" ") << "A command is needed";
        QTest::newRow("chess") << "“chess”";
        QTest::newRow("link") << "deal, moves";
        QTest::newRow("link moves") << "FILE is missing";
        QTest::newRow("link moves a b") << "“b”";
        QTest::newRow("link deal --colour") << "colour";
        QTest::newRow("link deal --rows 41") << "from 1 to 40";
        QTest::newRow("link deal --seed x") << "“x”";
        QTest::newRow("link deal --shift sideways") << "none, down";
        QTest::newRow("link deal --layout a --rows 4") << "cannot be used with";
    }

    void badUsageIsNamed()
    {
        QFETCH(QString, message);
        const Run run = runCli(QProcess::splitCommand(QString(QTest::currentDataTag())));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void messagesAreTranslatedAndAnswersAreNot()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only here does the environment choose the language.");
#endif
        QVERIFY(runCli({"link", "solve", "-"}, "1 2", "zh_CN").err.contains("第 1 行"));
        QCOMPARE(runCli({"link", "solve", "-"}, "1 2\n2 1", "zh_CN").out, "unsolvable\n");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
