#include "Files.h"
#include "ui/LinkDriver.h"
#include "ui/kit/NoticeBar.h"

#include <QClipboard>
#include <QLineEdit>

using namespace lian;
using namespace std::chrono_literals;
using test::eventually;
using Window = test::LinkDriver;

class LinkWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aWholeGameByMouseFasterThanItsAnimations()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.settings.set(&Preferences::link, {Difficulty::Normal, Pace::Timed, link::Shift::Inward});
        QVERIFY(w.press("Play") && w.isDealt());
        for (const link::Move move : w.solution()) {
            const int before = w.game().state().pairsLeft();
            w.clickPair(move);
            QCOMPARE(w.game().state().pairsLeft(), before - 1);
            if (before % 8 == 0)
                w.shown<GridView>()->repaint();
        }
        QCOMPARE(w.message().title, "Board cleared!");
        int total = 0;
        for (const Finale::Part &part : w.message().finale->parts)
            total += part.points;
        QCOMPARE(total, w.game().score());
        QVERIFY(!w.isEnabled(command::hint));
        QVERIFY(w.press("A New Board") && w.isDealt());
    }

    void aRecordIsCheeredOnlyWhenItBeatsAnEarlierOne()
    {
        const QTemporaryDir dir;
        Window w(dir);
        QVERIFY(w.press("Play"));
        for (const auto &[delay, cheers] : {std::pair(9s, 0U), {0s, 1U}, {5s, 0U}}) {
            QVERIFY(w.isDealt());
            w.clock.now += delay;
            w.clear();
            QCOMPARE(w.message().finale->cheers.size(), cheers);
            QVERIFY(w.press("This Board Again"));
        }
    }

    void theSecondHalfOfADoubleClickChoosesNothing()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        QVERIFY(w.press("Play") && w.isDealt());
        w.clear();
        QWidget *button = QApplication::focusWidget();
        for (const QEvent::Type type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, {9, 9}, {9, 9}, Qt::LeftButton, {}, {});
            QCoreApplication::sendEvent(button, &event);
        }
        w.settle();
        QVERIFY(qobject_cast<QPushButton *>(button) && w.game().state().isWon());
    }

    void theJourneyIsPlayedByKeyboardAndUnlocksAsItGoes()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        w.type(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("Meadow"));
        w.type(Qt::Key_Return);
        QVERIFY(w.isDealt());
        for (const link::Move move : w.solution()) {
            w.typeOn(move.first);
            w.typeOn(move.second);
        }
        QCOMPARE(w.message().finale->stars, 3);
        QVERIFY(w.press("Level Map"));
        w.type(Qt::Key_Space);
        QVERIFY(!w.question().isEmpty());
        QTest::keyClick(w.shown<Dialog>(), Qt::Key_Return);
        QVERIFY(w.isDealt());
        QCOMPARE(w.game().game().recipe.level, 2);
    }

    void minimisingLeavingAndDialogsStopTheClock()
    {
        const QTemporaryDir dir;
        Window w(dir);
        QVERIFY(w.press("Play") && w.isDealt());
        w.clickPair(w.solution().front());

        w.window.run(command::newGame);
        w.clock.now += 1h;
        QVERIFY(w.press("Cancel"));
        QCOMPARE(w.game().status(), Status::Playing);

        QVERIFY(w.press("Home"));
        w.clock.now += 1h;
        QVERIFY(w.press("Continue"));

        w.window.showMinimized();
        w.clock.now += 1h;
        w.window.showNormal();
        QVERIFY(w.shown<GridView>()->isVeiled());
        w.click({0, 0});
        QCOMPARE(w.game().status(), Status::Playing);
        QCOMPARE(w.game().playTime(), 0ms);
    }

    void aRefusalAndADeadEndAreExplained()
    {
        const QTemporaryDir dir;
        Window w(dir);
        const QString name = QSysInfo::productType() == "windows" ? "&lt;trap" : "<b>trap";
        test::writeFile(dir.filePath(name + ".link"), "edge: closed\n1 1\n1 2\n2 1\n");
        w.openFile(dir.filePath(name + ".link"));
        QVERIFY(w.isDealt());
        QCOMPARE(w.window.windowTitle(), "Link · " + name + " — Lian");

        w.clickPair({{1, 1}, {0, 2}});
        QCOMPARE(w.message().title, "No path");
        w.clickPair({{0, 0}, {1, 0}});
        QCOMPARE(w.message().title, "Dead end");
        QCOMPARE(w.message().choices[0].label, "Shuffle");
        QVERIFY(w.press("Back to a Winnable Board"));
        QVERIFY(eventually([&] { return w.game().state().pairsLeft() == 3; }));
    }

    void aBadFileIsRefusedWithItsLine()
    {
        const QTemporaryDir dir;
        Window w(dir);
        test::writeFile(dir.filePath("bad.link"), "1 1\n2 2 2\n");
        w.openFile(dir.filePath("bad.link"));
        QTRY_VERIFY(w.shown<NoticeBar>());
        QVERIFY(w.shown<NoticeBar>()->notices().front().contains("Line 2"));
    }

    void aCopiedCodeDealsTheSameBoard()
    {
        const QTemporaryDir dir;
        Window w(dir);
        w.skipDemos();
        QVERIFY(w.press("Daily Board") && w.isDealt());
        const link::LinkBoard board = w.game().state().board();
        w.type(Qt::Key_C, Qt::ControlModifier);

        w.window.run(command::enterCode);
        w.shown<QLineEdit>()->setText("nonsense");
        QVERIFY(!w.press("Play"));
        w.shown<QLineEdit>()->setText(' ' + QGuiApplication::clipboard()->text().toLower());
        QVERIFY(w.press("Play"));
        QVERIFY(eventually([&] { return w.game().game().recipe.mode == LinkMode::Classic; }));
        QVERIFY(w.game().state().board() == board);
    }

    void aLevelIsDrawnAndTried()
    {
        const QTemporaryDir dir;
        const Window w(dir);
        w.window.run(command::editor);
        for (const Point point : PointRange(3, 1))
            w.click(point);
        QVERIFY(eventually([&] { return w.message().title == "Cannot be dealt yet"; }));
        QVERIFY(w.press("Wall"));
        w.click({1, 0});
        QVERIFY(eventually([&] { return w.message().title == "Ready to play"; }));

        QVERIFY(w.press("Try It") && w.isDealt());
        w.clickPair({{0, 0}, {2, 0}});
        QCOMPARE(w.message().title, "Board cleared!");
        QVERIFY(w.press("Back to the Editor"));
        QVERIFY(w.window.windowTitle().startsWith("Level Editor"));
    }
};

QTEST_MAIN(LinkWindowTest)
#include "LinkWindowTest.moc"
