#include "ui/WindowDriver.h"
#include "ui/kit/ListView.h"

#include "ui/analysis/MoveListCard.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>

// Each list of the window, under Qt's model tester while its source grows and shrinks.

using namespace lian;
using test::eventually;

namespace {

struct ListWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    /// Of the list in view, which is from now on under the tester.
    QAbstractItemModel &model() const
    {
        const QWidget *within = shown<Dialog>();
        if (!within)
            within =
                shown<MoveListCard>() ? static_cast<QWidget *>(shown<MoveListCard>()) : &window;
        const QList<ListView *> lists = within->findChildren<ListView *>();
        QAbstractItemModel *found = (*std::ranges::find_if(lists, &QWidget::isVisible))->model();
        if (!found->findChild<QAbstractItemModelTester *>())
            new QAbstractItemModelTester(found, found);
        return *found;
    }

    QString text(int row, int column) const { return model().index(row, column).data().toString(); }
};

} // namespace

class ListsTest : public QObject
{
    Q_OBJECT

private slots:
    void theMovesTheHistoryAndTheTallies()
    {
        const QTemporaryDir dir;
        ListWindow w(dir);
        w.window.run(command::playGomoku);
        QCOMPARE(w.model().rowCount(), 0);
        w.click({0, 0});
        w.settle();
        QVERIFY(eventually([&] { return w.text(0, 1).startsWith("2."); }));
        QCOMPARE(w.text(0, 0), "1.  a15");
        w.window.run(command::undo);
        QCOMPARE(w.model().rowCount(), 0);
        w.click({0, 0});
        w.settle();
        QVERIFY(w.press("Resign") && w.press("Resign"));

        w.window.run(command::scores);
        QCOMPARE(w.text(1, 4), "1");
        QVERIFY(w.press("Close"));
        w.window.run(command::history);
        QCOMPARE(w.text(0, 2), "Level 2 · Novice");
        w.profile.archive.remove(w.profile.archive.entries().front().id);
        QCOMPARE(w.model().rowCount(), 0);
        QVERIFY(!w.press("Review"));
    }

    void theBestResultsFollowTheRanking()
    {
        const QTemporaryDir dir;
        ListWindow w(dir);
        test::startAndWait(w.profile.link.controller(), test::recipeFor("1 1"));
        w.click({0, 0});
        w.click({1, 0});
        w.profile.scores.update(
            [](HighScores &scores) { scores.addLinkResult("journey:1", {77, {}, {2026, 1, 1}}); });
        w.window.run(command::scores);
        QCOMPARE(w.text(0, 0), "10");
        w.shown<QComboBox>()->setCurrentIndex(1);
        QCOMPARE(w.text(0, 0), "77");
    }

    void theLevelsOptions()
    {
        const QTemporaryDir dir;
        ListWindow w(dir);
        w.window.run(command::editor);
        QCOMPARE(w.action(command::newGame).text(), "&New Level");
        QCOMPARE(w.text(1, 1), "10×14");
        w.profile.editor().setLayout(*link::parseLayout("? ?"));
        QCOMPARE(w.text(1, 1), "1×2");
    }

    void theAnalysisLineAndTheExercises()
    {
        const QTemporaryDir dir;
        ListWindow w(dir);
        w.window.run(command::analysis);
        QCOMPARE(w.model().rowCount(), 0);
        w.click({0, 0});
        w.click({1, 0});
        QCOMPARE(w.text(1, 0), "2.  White b15");
        w.window.run(command::deleteMove);
        QCOMPARE(w.model().rowCount(), 1);

        w.window.run(command::puzzles);
        w.settle();
        QCOMPARE(w.model().rowCount(), w.profile.drill.count());
        w.profile.drill.start({.exercises = {w.profile.drill.exercise()}});
        QCOMPARE(w.model().rowCount(), 1);
    }

    void theHostsOnTheNetwork()
    {
        const QTemporaryDir dir;
        const ListWindow w(dir);
        w.window.run(command::joinGame);
        QCOMPARE(w.model().rowCount(), 0);
        const net::Beacon beacon(QHostAddress::LocalHost, {.name = "Ann", .port = 5000},
                                 net::Contest::LinkRace);
        QVERIFY(eventually([&] { return w.text(0, 0) == "Ann"; }));
        QCOMPARE(w.text(0, 1), "Link race");
    }

    void theMenuSaysWhatUndoWillUndo()
    {
        const QTemporaryDir dir;
        ListWindow w(dir);
        const auto undoText = [&] { return w.action(command::undo).text(); };
        w.window.run(command::twoPlayers);
        QCOMPARE(undoText(), "&Undo");
        w.click({7, 7});
        QCOMPARE(undoText(), "&Undo h8");

        test::startAndWait(w.profile.link.controller(), test::recipeFor("1 1\n2 2"));
        w.click({0, 0});
        w.click({1, 0});
        QCOMPARE(undoText(), "&Undo Pair");
        w.window.run(command::undo);
        QCOMPARE(w.action(command::redo).text(), "&Redo Pair");

        for (const auto &[page, text] :
             {std::pair(command::editor, "&Undo Drawing"), {command::analysis, "&Undo Move"}}) {
            w.window.run(page);
            w.click({0, 0});
            QCOMPARE(undoText(), text);
        }
    }
};

QTEST_MAIN(ListsTest)
#include "ListsTest.moc"
