#include "Files.h"
#include "gomoku/Positions.h"
#include "ui/WindowDriver.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/NoticeBar.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>

using namespace lian;
using namespace lian::gomoku;
using test::eventually;

namespace {

struct Window : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    LocalGomoku &game() const { return profile.gomoku.controller(); }

    void startBetweenPeople(Rules rules = {})
    {
        settings.set(&Preferences::gomoku, {.rules = rules, .players = {}});
        window.run(command::playGomoku);
    }

    void clickAll(std::string_view points) const
    {
        for (const Move move : *parseMoves(points, 15))
            click(*move);
    }
};

} // namespace

class GomokuWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void twoPeoplePlayAWholeGameByMouse()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        QVERIFY(!w.isEnabled(command::undo) && !w.isEnabled(command::pause));
        QVERIFY(w.press("Two Players"));
        QVERIFY(w.isEnabled(command::hint) && !w.isEnabled(command::undo));
        w.clickAll("a1");
        QCOMPARE(w.window.windowTitle(), "Gomoku · White to move — Lian");
        w.clickAll("o15a2o14a3o13a4o12a5");
        QCOMPARE(w.message().title, "Black wins");
        QVERIFY(!w.isEnabled(command::hint) && !w.isEnabled(command::pause));

        w.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(w.message().title, "Black to move");
        QVERIFY(w.press("Redo"));
        QVERIFY(w.press("Play Again"));
        QVERIFY(w.game().state().moves().empty());
    }

    void aWholeGameAgainstTheComputerByKeyboard()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::gomoku,
                       {.players = {{PlayerKind::Computer, 4}, {PlayerKind::Person}}});
        w.settings.set(&Preferences::animations, false);
        w.type(Qt::Key_2, Qt::ControlModifier);
        for (int x = 0;
             eventually([&] { return w.game().awaitsInput() || w.game().state().isOver(); })
             && !w.game().state().isOver();
             x += 2) {
            QVERIFY(x < 30);
            w.typeOn({x % 15, x / 15 * 14});
        }
        QCOMPARE(w.message().title, "Black wins");
        QCOMPARE(w.message().finale->mood, Finale::Mood::Lost);
        w.type(Qt::Key_Return);
        QVERIFY(!w.game().state().isOver());
    }

    void nothingDiscardsAGameWithoutAsking()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.startBetweenPeople();
        w.clickAll("h8");
        QVERIFY(w.press("Restart"));
        QTest::keyClick(w.shown<Dialog>(), Qt::Key_Return); // The default is to keep the game.
        QVERIFY(w.press("New") && w.press("More"));
        for (QComboBox *list : w.shown<Dialog>()->findChildren<QComboBox *>())
            list->setCurrentText("Renju");
        QVERIFY(w.press("Start") && w.press("Cancel"));
        QCOMPARE(w.game().state().moves().size(), 1U);
        QCOMPARE(w.game().status(), Status::Playing);

        QVERIFY(w.press("New") && w.press("Start") && w.press("Discard Game"));
        QVERIFY(w.game().state().moves().empty());
        QCOMPARE(w.game().options().rules.rule, Rule::Renju);
        QVERIFY(w.isEnabled(command::pass));
    }

    void moreStaysOnTheScreen()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        w.window.run(command::newGomoku);
        auto *dialog = w.shown<Dialog>();
        dialog->move(dialog->screen()->availableGeometry().center());
        QVERIFY(w.press("More"));
        QTRY_VERIFY(dialog->geometry().bottom() <= dialog->screen()->availableGeometry().bottom());
    }

    void theStartPageOffersToContinue()
    {
        const QTemporaryDir dir;
        {
            Window first(dir);
            QVERIFY(!first.press("Continue"));
            first.startBetweenPeople();
            first.clickAll("h8i9");
        }
        const Window w(dir);
        QVERIFY(w.press("Continue"));
        w.clickAll("g7");
        QCOMPARE(formatMoves(w.game().state().moves(), 15), "h8i9g7");
    }

    void aClickOnAGamesPictureStartsIt()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        QWidget *picture = w.window.childAt(w.window.width() * 3 / 4, w.window.height() / 3);
        QTest::mouseClick(picture, Qt::RightButton);
        QVERIFY(!w.shown<GridView>());
        QTest::mouseClick(picture, Qt::LeftButton);
        QVERIFY(w.window.windowTitle().contains("Gomoku") && w.shown<GridView>());
    }

    void aDoubleClickPlaysNoStoneOnTheBoardThatItUncovers()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.window.resize(1100, 700);
        w.startBetweenPeople();
        w.settle();
        w.clickAll("h8");
        const auto *view = w.shown<GridView>();
        const QPoint place = // Gomoku's picture is there on the start page.
            view->mapTo(&w.window, view->grid().centre(test::pointNamed("o10")).toPoint());
        for (const Command &cover : {command::home, command::pause}) {
            w.window.run(cover);
            w.settle();
            QTest::mouseDClick(w.window.windowHandle(), Qt::LeftButton, {}, place);
            QVERIFY(view->isVisible() && !view->isVeiled());
        }
        QCOMPARE(formatMoves(w.game().state().moves(), 15), "h8");
    }

    void theWindowComesBackAsItWasLeft()
    {
        const QTemporaryDir dir;
        {
            const Window first(dir);
            first.window.run(command::fullScreen);
            first.window.close();
        }
        QVERIFY(Window(dir).window.isFullScreen());
    }

    void aDamagedSaveIsReported()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("gomoku-1.json"), "{");
        const Window w(dir);
        QTRY_VERIFY(w.shown<NoticeBar>());
        QVERIFY(w.shown<NoticeBar>()->notices().front().endsWith("gomoku-1.json.kept-1"));
    }

    void theRulesExplainThemselves()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.startBetweenPeople({Rule::Renju});
        w.clickAll("f8a1g8a3h9a5h10a7h8");
        QVERIFY(w.message().text.contains("two open threes"));
        QVERIFY(w.press("Resign") && w.press("Resign"));
        QCOMPARE(w.message().text, "Black resigned.");

        w.startBetweenPeople({Rule::Standard});
        w.clickAll("a1a9b1c9c1e9e1g9f1i9d1");
        QVERIFY(w.message().text.contains("longer than five"));
    }

    void swap2SaysWhatToDoAtEachStep()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.startBetweenPeople({.opening = Opening::Swap2});
        w.clickAll("h8i9");
        QVERIFY(w.message().text.startsWith("Place stone 3, a black"));
        w.clickAll("g7a1"); // The second click finds a choice due, and does nothing.
        QVERIFY(w.press("Add Two Stones"));
        QVERIFY(w.message().text.startsWith("Place stone 4, a white"));
        w.clickAll("c3m13");
        QCOMPARE(w.message().title, "First player to choose");
        QVERIFY(!w.press("Add Two Stones") && w.press("Take White"));
        QCOMPARE(w.message().title, "White to move");
    }

    void soosyrvIsFollowedUndoneResumedAndRecorded()
    {
        const QTemporaryDir dir;
        {
            Window w(dir);
            w.startBetweenPeople({Rule::Renju, 15, Opening::Soosyrv8});
            w.clickAll("a1");
            QCOMPARE(w.message().text, "The stone must go in the blue zone.");
            w.clickAll("h8h9h10");
            QVERIFY(w.press("Take Black (Swap)"));
            w.clickAll("h11");
            QVERIFY(w.press("2") && w.press("Undo") && w.isEnabled(command::redo));
            QVERIFY(w.press("3") && w.press("Take Black (No Swap)"));
            w.clickAll("g9i9");
            QVERIFY2(w.message().text.contains("same move as offer A"),
                     qPrintable(w.message().text));
            w.clickAll("g10");
        }
        Window w(dir);
        QVERIFY(w.press("Continue"));
        QVERIFY2(w.message().text.contains("offer 3 of 3"), qPrintable(w.message().text));
        w.clickAll("g8a1");
        QCOMPARE(w.message().text, "Pick one of the lettered points.");
        w.clickAll("g10");
        QCOMPARE(w.message().title, "White to move");

        w.window.run(command::save);
        QVERIFY(w.pickFile(dir.filePath("game.sgf")));
        w.settle();
        w.openFile(dir.filePath("game.sgf"));
        w.settle();
        w.window.run(command::last);
        QString shown;
        for (const QLabel *label : w.shown<HeadingCard>()->findChildren<QLabel *>())
            shown += label->text();
        for (const char *fact : {"Soosyrv-8", "Kansei (D1)", "second player swapped after stone 3",
                                 "declared: 3", "Not picked: g9 g8"})
            QVERIFY2(shown.contains(fact), qPrintable(shown));
    }

    void theComputerTakesEitherSeatOfTaraguchi()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::animations, false);
        w.settings.set(&Preferences::coaching, Coaching::Never);
        for (const Seat seat : {Seat::First, Seat::Second}) {
            GomokuOptions options{.rules = {Rule::Renju, 15, Opening::Taraguchi10}, .players = {}};
            options.players[seat] = {PlayerKind::Computer, 1};
            w.settings.set(&Preferences::gomoku, options);
            w.window.run(command::playGomoku);
            while (eventually([&] { return w.game().awaitsInput(); })
                   && w.game().state().isInOpening()) {
                if (w.press("Take White (Swap)") || w.press("Take White (No Swap)"))
                    continue;
                const GameState state = w.game().state();
                const PointRange points(15, 15);
                w.click(*std::ranges::find_if(points, [&state](Point point) {
                    return bool(state.after(state.actionAt(point)));
                }));
            }
            QVERIFY(w.game().state().moves().size() >= 5 && w.game().awaitsInput());
            QVERIFY(w.press("Resign") && w.press("Resign"));
        }
    }

    void lianOpensForAnOutsideEngine()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::gomoku,
                       {.rules = {Rule::Renju, 15, Opening::Rif},
                        .players = {{PlayerKind::Program, 1, dir.filePath("missing")}, {}}});
        w.window.run(command::playGomoku);
        QVERIFY(eventually([&] { return w.game().awaitsInput(); }));
        QCOMPARE(w.game().state().moves().size(), 3U);
        QVERIFY(w.game().failure().isEmpty());
    }

    void inStrictPlayAFoulIsUnmarkedAndLoses()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::gomoku,
                       {.rules = {Rule::Renju}, .players = {}, .isStrict = true});
        w.window.run(command::playGomoku);
        w.clickAll("f8a1g8a3h9a5h10a7");
        QVERIFY(!w.shown<GridView>()
                     ->cellData({7, 7}, Qt::AccessibleTextRole)
                     .toString()
                     .contains("forbidden"));
        w.clickAll("h8");
        QCOMPARE(w.message().title, "White wins");
    }

    void aMoveCanNeedASecondClick()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::confirmMoves, true);
        w.startBetweenPeople();
        w.clickAll("h8i9g7g7i9");
        QCOMPARE(formatMoves(w.game().state().moves(), 15), "g7");
    }

    void theLanguageChangesInMidGame()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.startBetweenPeople();
        w.clickAll("h8");
        for (QAction *action : w.window.menuBar()->findChildren<QAction *>()) {
            if (action->text() == "简体中文")
                action->trigger();
        }
        QTRY_COMPARE(w.message().title, "轮到白方");
        QCOMPARE(w.window.menuBar()->actions().front()->text(), "游戏(&G)");
        QVERIFY(w.press("悔棋"));
        QVERIFY(w.game().state().moves().empty());
    }
};

QTEST_MAIN(GomokuWindowTest)
#include "GomokuWindowTest.moc"
