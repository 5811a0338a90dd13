#include "Cli.h"
#include "core/Names.h"
#include "link/Rules.h"

#include <QFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

/// Has a referee that shares no code with Lian replay its deals.
class LinkRefereeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFile::exists(LIAN_LINK_REFEREE)
            || QStandardPaths::findExecutable("python3").isEmpty())
            QSKIP("The outside referee, or Python, is absent.");
    }

    void replaysDeals_data()
    {
        QTest::addColumn<QStringList>("options");
        for (const char *shift : namesOf(Shift{})) {
            for (const char *edge : namesOf(Edge{}))
                QTest::addRow("%s, %s", shift, edge)
                    << QStringList{"--shift", shift, "--edge", edge};
        }
    }

    void replaysDeals()
    {
        QFETCH(QStringList, options);
        const QTemporaryDir folder;
        const QString solution = folder.filePath("solution");
        // Odd both ways, so that the halves differ.
        const Run dealt = runCli(
            QStringList{"link", "deal", "--layout", "-", "--seed", "1", "--solution", solution}
                + options,
            "? ? ? ? ? ? ? ? ?\n"
            "? ? # ? ? ? ? ? ?\n"
            "? ? ? ? ? ? # ? ?\n"
            "? ? ? ? ? ? ? ? ?\n"
            "? ? ? ? ? ? ? ? ?\n"
            "? ? ? # ? ? ? ? ?\n"
            "? ? ? ? ? ? ? ? ?\n");
        QCOMPARE(dealt.status, 0);

        QFile board(folder.filePath("board"));
        QVERIFY(board.open(QIODevice::WriteOnly) && board.write(dealt.out.toUtf8()) > 0
                && board.flush());
        QProcess referee;
        referee.start("python3", {LIAN_LINK_REFEREE, "replay", board.fileName(), solution});
        QVERIFY(referee.waitForFinished());
        QCOMPARE(referee.readAllStandardError(), "");
        QCOMPARE(referee.readAllStandardOutput().trimmed(), "cleared");
    }
};

QTEST_GUILESS_MAIN(LinkRefereeTest)
#include "LinkRefereeTest.moc"
