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
        QTest::addColumn<QByteArray>("layout");
        // Odd both ways, so that the halves differ. Each letter is a special cell or a plain one.
        const QByteArray pattern = "? ? ? a ? ? ? ? ?\n"
                                   "? a # ? ? a ? k ?\n"
                                   "a ? ? l l l # ? ?\n"
                                   "? a a l ? l ? ? a\n"
                                   "? ? ? l ? l a ? ?\n"
                                   "? k ? # a ? ? a ?\n"
                                   "? ? a ? ? ? ? ? ?\n";
        for (const char *shift : namesOf(Shift{})) {
            for (const auto &[cell, edge] : {std::pair("?", "open"),
                                             {"?", "closed"},

                                             {"?*", "closed"},
                                             {"?~", "open"},
                                             {"?+", "closed"}}) {
                QTest::addRow("%s, %s, %s", shift, edge, cell)
                    << QStringList{"--layout", "-", "--shift", shift, "--edge", edge}
                    << QByteArray(pattern).replace('a', cell).replace('k', '?').replace('l', '?');
            }
            QTest::addRow("%s, keys", shift)
                << QStringList{"--layout", "-", "--shift", shift}
                << QByteArray(pattern).replace('a', "?*").replace("? ? ? l ? l", "? ? ? l l l");
        }
        for (int level = 49; level <= 96; ++level)
            QTest::addRow("level %d", level)
                << QStringList{"--level", QString::number(level)} << QByteArray();
    }

    void replaysDeals()
    {
        QFETCH(QStringList, options);
        QFETCH(QByteArray, layout);
        const QTemporaryDir folder;
        const QString solution = folder.filePath("solution");
        const Run dealt = runCli(
            QStringList{"link", "deal", "--seed", "1", "--solution", solution} + options, layout);
        QCOMPARE(dealt.err, "");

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
