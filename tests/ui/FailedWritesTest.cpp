#include "Files.h"
#include "ui/FailingDisk.h"
#include "ui/WindowDriver.h"
#include "ui/kit/NoticeBar.h"

#include <QDirIterator>
#include <QLabel>

using namespace lian;
using test::WriteStep;

namespace {

using Contents = QMap<QString, QByteArray>;

struct Home
{
    /// Has every write tried.
    void flush()
    {
        w.settle();
        emit w.window.router().currentPage()->suspended();
        emit w.window.router().currentPage()->resumed();
        w.profile.folder.writes().flush();
        w.settings.writes().flush();
        w.settle();
    }

    Contents contents() const
    {
        Contents files;
        for (QDirIterator each(dir.path(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            if (const QString path = each.next(); !path.endsWith(".lock"))
                files[path.sliced(dir.path().size() + 1)] = test::readFile(path);
        }
        return files;
    }

    void run(const Command &command)
    {
        w.window.run(command);
        w.settle();
    }

    void playStone(int round)
    {
        run(round == 0 ? command::twoPlayers : command::playGomoku);
        w.click({round, 0});
    }

    LocalLink &playLink(int round, const char *board)
    {
        LocalLink &game = w.profile.link.controller();
        if (round == 0 || !game.isInProgress())
            test::startAndWait(game, test::recipeFor(board));
        else
            w.window.run(command::playLink);
        w.click({0, 0});
        w.click({1, 0});
        return game;
    }

    void saveAs(const Command &command, const QString &name, int round)
    {
        run(command);
        QVERIFY(command != command::exportDiagram || w.press("Save…"));
        QVERIFY(w.pickFile(dir.filePath(name)));
        w.settle();
        QVERIFY(round == 0 || w.press("Replace"));
    }

    void editAndSave(const Command &page, const QString &name, int round)
    {
        run(page);
        w.click({round, 0});
        round == 0 ? saveAs(command::save, name, round) : run(command::save);
    }

    QTemporaryDir dir;
    test::WindowDriver w{dir, 0};
};

/// Each changes the file that its pattern matches, in round 0 and again in round 1.
const std::map<QString, std::function<void(Home &, int round)>> writes{
    {"lian.ini", [](Home &h, int round) { h.w.settings.set(&Preferences::volume, 10 + round); }},
    {"gomoku-1.json", &Home::playStone},
    {"link-1.json", [](Home &h, int round) { h.playLink(round, "shift: left\n1 1 2 2 3 3"); }},
    {"records.json", [](Home &h, int round) { h.playLink(round, "1 1"); }},
    {"assisted.json",
     [](Home &h, int round) { h.playLink(0, round == 0 ? "1 1 2 2" : "2 2 1 1").undo(); }},
    {"games/*.json",
     [](Home &h, int round) {
         h.run(command::undo);
         h.playStone(round);
         QVERIFY(h.w.press("Resign") && h.w.press("Resign"));
     }},
    {"puzzles.json",
     [](Home &h, int) {
         h.run(command::puzzles);
         h.w.settle();
         h.run(command::showSolution);
     }},
    {"network-1.json",
     [](Home &h, int round) {
         net::NetworkSession &network = h.w.profile.network;
         if (round == 0) {
             network.host({.address = "127.0.0.1", .port = 0},
                          {.contest = net::Contest::LinkBattle});
             QVERIFY(test::eventually([&] { return network.guest()->lobby().has_value(); }));
             network.guest()->setReady(true);
             QVERIFY(test::eventually([&] {
                 h.w.clock.now += std::chrono::milliseconds(100);
                 network.tick(); // The room's clock runs only while it hears pings.
                 return network.guest()->isLive();
             }));
         }
         const auto board = [&] { return network.guest()->match()->link()->state().board(); };
         const link::LinkBoard before = board();
         const link::Move move = linkablePairs(before).front();
         h.w.click(move.first);
         h.w.click(move.second);
         QVERIFY(test::eventually([&] { return board().tileCount() < before.tileCount(); }));
     }},
    {"analysis-1.json",
     [](Home &h, int round) {
         h.run(command::analysis);
         h.w.click({round, 0});
     }},
    {"editor-1.json",
     [](Home &h, int round) {
         h.run(command::editor);
         h.w.click({round, 0});
     }},
    {"own.sgf", [](Home &h, int round) { h.editAndSave(command::analysis, "own.sgf", round); }},
    {"own.link", [](Home &h, int round) { h.editAndSave(command::editor, "own.link", round); }},
    {"own.psq", [](Home &h, int round) { h.editAndSave(command::analysis, "own.psq", round); }},
    {"own-game.sgf",
     [](Home &h, int round) {
         h.playStone(round);
         h.saveAs(command::save, "own-game.sgf", round);
     }},
    {"own.png",
     [](Home &h, int round) {
         h.playStone(round);
         h.saveAs(command::exportDiagram, "own.png", round);
     }},
};

QByteArray contentOf(const Contents &files, const QString &pattern)
{
    for (const auto [name, bytes] : files.asKeyValueRange()) {
        if (QDir::match(pattern, name))
            return bytes;
    }
    return {};
}

bool saysNotSaved(const QWidget &window)
{
    return std::ranges::any_of(window.findChildren<QLabel *>(), [](const QLabel *label) {
        return label->isVisible() && label->text().contains("Not saved");
    });
}

} // namespace

class FailedWritesTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsLost_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<WriteStep>("step");
        for (const auto &[file, write] : writes) {
            int step = 0;
            for (const char *name : {"open", "write", "flush", "rename"})
                QTest::addRow("%s at %s", qPrintable(file), name) << file << WriteStep(step++);
        }
    }

    void nothingIsLost()
    {
        QFETCH(QString, file);
        QFETCH(WriteStep, step);
        const bool isOwn = file.startsWith("own");
        Home home;
        writes.at(file)(home, 0);
        home.flush();
        const Contents before = home.contents();
        QVERIFY(!contentOf(before, file).isEmpty());
        {
            const test::FailingDisk disk(home.dir.path(), step);
            writes.at(file)(home, 1);
            home.flush();
            // A game that has ended takes its save with it, which needs no space.
            const Contents during = home.contents();
            for (const auto [name, bytes] : during.asKeyValueRange())
                QVERIFY2(before.contains(name) && bytes == before[name], qPrintable(name));
            QCOMPARE(contentOf(home.contents(), file), contentOf(before, file));
            if (isOwn)
                QVERIFY(home.w.question().contains("No space left"));
            else
                QVERIFY(home.w.shown<NoticeBar>());
        }

        if (isOwn)
            QVERIFY(home.w.press("Try Again"));
        home.flush();
        const QByteArray after = contentOf(home.contents(), file);
        QVERIFY(!after.isEmpty() && after != contentOf(before, file));
        QVERIFY(!home.w.shown<NoticeBar>() && !home.w.shown<Dialog>());
    }

    void workStaysUnsavedAndQuittingAsks()
    {
        Home home;
        home.editAndSave(command::analysis, "own.sgf", 0);
        home.w.settle();
        QVERIFY(!saysNotSaved(home.w.window));
        const test::FailingDisk disk(home.dir.path(), WriteStep::Write);
        home.editAndSave(command::analysis, "own.sgf", 1);
        QVERIFY(home.w.question().contains("own.sgf") && home.w.press("Cancel"));
        QVERIFY(saysNotSaved(home.w.window));

        QVERIFY(!home.w.window.close());
        QVERIFY(home.w.press("Quit Anyway"));
        QVERIFY(!home.w.window.isVisible());
    }
};

QTEST_MAIN(FailedWritesTest)
#include "FailedWritesTest.moc"
