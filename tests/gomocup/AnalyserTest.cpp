#include "gomocup/Analyser.h"

#include "Files.h"
#include "gomoku/Positions.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::gomocup;
using namespace std::chrono_literals;

namespace {

Findings findingsIn(const QString &output, int lines = 1)
{
    FindingsReader reader(test::played("h8"), lines);
    for (const QString &line : output.split(u'|'))
        reader.read(line);
    return reader.findings();
}

} // namespace

class AnalyserTest : public QObject
{
    Q_OBJECT

    /// MockEngine takes its part from its arguments, and an analyser is given none.
    static QString scriptedEngine(const QTemporaryDir &dir, const QString &reply)
    {
        const QString path = dir.filePath("engine");
        test::writeFile(path, QString("#!/bin/sh\nexec '%1' '%2' '%3'\n")
                                  .arg(MOCK_ENGINE, dir.filePath("log"), reply)
                                  .toUtf8());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void readsRankedLines()
    {
        const Findings found =
            findingsIn("INFO PV 0|INFO DEPTH 9|INFO EVAL +M7|INFO BESTLINE 8,8 9,9|INFO PV DONE|"
                       "INFO PV 1|INFO EVAL -35|INFO WINRATE 0.45|INFO BESTLINE 6,7|INFO PV DONE|"
                       "INFO PV 2|INFO BESTLINE 1,1|INFO PV DONE|8,8",
                       2);
        QCOMPARE(found.depth, 9);
        QCOMPARE(found.candidates.size(), 2U);
        QCOMPARE(found.candidates[0].line, (std::vector<Point>{{8, 8}, {9, 9}}));
        QCOMPARE(found.candidates[0].pliesToFive, 7);
        QCOMPARE(found.candidates[1].chance, 0.45);
    }

    void readsAPlainMessage()
    {
        const Findings found = findingsIn("message Depth 6-12 | Eval 40|MESSAGE ev=-12 pv 8,7 8,8");
        QCOMPARE(found.depth, 6);
        QCOMPARE(found.candidates.at(0).score, -12);
        QCOMPARE(found.candidates.at(0).line.size(), 2U);
    }

    void showsNoIllegalMove()
    {
        QVERIFY(findingsIn("MESSAGE pv 7,7 8,8|MESSAGE pv 40,1|INFO PV -1|INFO BESTLINE 1,1|"
                           "INFO PV DONE|7,7")
                    .candidates.empty());
        QCOMPARE(findingsIn("MESSAGE pv 1,1 1,1 2,2").candidates.at(0).line.size(), 1U);
    }

    void asksAnEngineAndOutlivesItsCrash()
    {
#ifndef Q_OS_UNIX
        QSKIP("It needs a shell");
#endif
        Analyser analyser;
        QSignalSpy failed(&analyser, &Analyser::failed);
        Findings found;
        connect(&analyser, &Analyser::found, this, [&found](const Findings &now) { found = now; });
        for (const QString reply : {"crash", "MESSAGE depth 4 eval 15|8,8"}) {
            const QTemporaryDir dir;
            analyser.start({.program = scriptedEngine(dir, reply),
                            .position = test::played("h8i9", {gomoku::Rule::Renju}),
                            .time = 1min});
            QTRY_VERIFY(!analyser.isBusy());
            const QByteArray log = test::readFile(dir.filePath("log"));
            QVERIFY2(log.contains("INFO rule 4\n") && log.contains("BOARD\n7,7,1\n8,6,2\nDONE\n"),
                     log);
        }
        QCOMPARE(failed.size(), 1);
        QCOMPARE(found.candidates.at(0).line.front(), (Point{8, 8}));
        QCOMPARE(found.candidates.at(0).score, 15);
    }
};

QTEST_GUILESS_MAIN(AnalyserTest)
#include "AnalyserTest.moc"
