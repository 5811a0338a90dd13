#include "Files.h"
#include "shell/FailingDisk.h"
#include "shell/WindowDriver.h"
#include "shell/link/LinkPage.h"
#include "shell/study/DrillPage.h"
#include "shell/widgets/NoticeBar.h"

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
        w.window.navigator().currentPage()->suspend();
        w.window.navigator().currentPage()->resume();
        w.window.services().folder.writes().flush();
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

    void run(Command command)
    {
        w.window.run(command);
        w.settle();
    }

    void playStone(int round)
    {
        run(round == 0 ? Command::TwoPlayers : Command::PlayGomoku);
        w.click({round, 0});
    }

    LinkController &playLink(int round, const char *board)
    {
        LinkPage *page = w.window.findChild<LinkPage *>();
        if (round == 0 || !page->isInProgress())
            test::startAndWait(page->controller(), test::recipeFor(board));
        page->play();
        w.click({0, 0});
        w.click({1, 0});
        return page->controller();
    }

    void saveAs(Command command, const QString &name, int round)
    {
        run(command);
        QVERIFY(w.pickFile(dir.filePath(name)));
        w.settle();
        QVERIFY(round == 0 || w.press("Replace"));
    }

    void editAndSave(Command page, const QString &name, int round)
    {
        run(page);
        w.click({round, 0});
        round == 0 ? saveAs(Command::Save, name, round) : run(Command::Save);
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
         h.run(Command::Undo);
         h.playStone(round);
         QVERIFY(h.w.press("Resign") && h.w.press("Resign"));
     }},
    {"puzzles.json",
     [](Home &h, int) {
         h.run(Command::Puzzles);
         DrillController &drill = h.w.shown<DrillPage>()->controller();
         emit drill.solved(drill.exercise());
     }},
    {"network-1.json",
     [](Home &h, int round) {
         net::NetworkSession &network = h.w.window.services().network;
         if (round == 0)
             network.host({.address = "127.0.0.1",
                           .port = 0,
                           .token = "guest",
                           .round = {{.contest = net::Contest::LinkRace}}});
         const link::Move move =
             linkablePairs(network.peer()->table()->link()->board(net::Side::Host).state.board())
                 .front();
         h.w.click(move.first);
         h.w.click(move.second);
     }},
    {"analysis-1.json",
     [](Home &h, int round) {
         h.run(Command::Analysis);
         h.w.click({round, 0});
     }},
    {"editor-1.json",
     [](Home &h, int round) {
         h.run(Command::Editor);
         h.w.click({round, 0});
     }},
    {"own.sgf", [](Home &h, int round) { h.editAndSave(Command::Analysis, "own.sgf", round); }},
    {"own.link", [](Home &h, int round) { h.editAndSave(Command::Editor, "own.link", round); }},
    {"own.psq", [](Home &h, int round) { h.editAndSave(Command::Analysis, "own.psq", round); }},
    {"own-game.sgf",
     [](Home &h, int round) {
         h.playStone(round);
         h.saveAs(Command::Save, "own-game.sgf", round);
     }},
    {"own.png",
     [](Home &h, int round) {
         h.playStone(round);
         h.saveAs(Command::ExportDiagram, "own.png", round);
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
        home.editAndSave(Command::Analysis, "own.sgf", 0);
        home.w.settle();
        QVERIFY(!saysNotSaved(home.w.window));
        const test::FailingDisk disk(home.dir.path(), WriteStep::Write);
        home.editAndSave(Command::Analysis, "own.sgf", 1);
        QVERIFY(home.w.question().contains("own.sgf") && home.w.press("Cancel"));
        QVERIFY(saysNotSaved(home.w.window));

        QVERIFY(!home.w.window.close());
        QVERIFY(home.w.press("Quit Anyway"));
        QVERIFY(!home.w.window.isVisible());
    }
};

QTEST_MAIN(FailedWritesTest)
#include "FailedWritesTest.moc"
