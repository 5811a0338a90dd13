#include "Files.h"
#include "programs/desktop/Household.h"
#include "ui/LinkDriver.h"
#include "ui/daily/Calendar.h"
#include "ui/journey/Demo.h"
#include "ui/link/Gauges.h"
#include "ui/profiles/Profiles.h"

#include <QCalendarWidget>
#include <QCheckBox>
#include <QClipboard>
#include <QMenu>

using namespace lian;
using namespace std::chrono_literals;
using test::eventually;
using test::LinkDriver;

namespace {

bool isOffered(const LinkDriver &w, const QString &prize)
{
    for (QMenu *menu : w.window.findChildren<QMenu *>())
        emit menu->aboutToShow();
    const QList<QAction *> actions = w.window.findChildren<QAction *>();
    return (*std::ranges::find_if(actions,
                                  [&](const QAction *action) {
                                      return action->text().section(u'\t', 0, 0) == prize;
                                  }))
        ->isEnabled();
}

/// The whole program on a folder of its own, with the window of whoever is playing.
struct Home : Household
{
    explicit Home(const QTemporaryDir &dir)
        : Household(dir.path(), dir.filePath("lian.ini"))
    {
        open({.bindAddress = "127.0.0.1"}, Language::English);
    }

    Profile &profile() { return desktop().profile; }

    [[nodiscard]] bool press(const QString &text)
    {
        for (auto *button : desktop().window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->window() != &desktop().window
                && button->text().remove('&') == text) {
                button->click();
                QCoreApplication::processEvents();
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool choose(const QString &text)
    {
        desktop().window.run(command::profiles);
        return press(text);
    }
};

} // namespace

class FamilyTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstLevelPointsAtThreePairsForNothing()
    {
        const QTemporaryDir dir;
        const LinkDriver w(dir);
        QVERIFY(w.playLevel(1));
        for (int pair = 0; pair < LocalLink::lessonPairs; ++pair) {
            const link::Path guide = w.view()->guide();
            QVERIFY(!guide.empty() && !w.message().title.isEmpty());
            w.click(guide.front());
            QCOMPARE(w.view()->guide().front(), guide.back());
            w.click(guide.back());
        }
        QVERIFY(w.view()->guide().empty());
        w.clear();
        QCOMPARE(w.message().finale->stars, 3);
    }

    void enterLeadsOnToADemoThatIsShownOnce()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        QVERIFY(w.playLevel(1));
        w.clear();
        w.type(Qt::Key_Return);
        QVERIFY(w.question().startsWith("The bomb"));
        w.clock.now += 1h;
        QVERIFY(w.press("Got It") && w.isDealt());
        QCOMPARE(w.game().playTime(), 0ms);
        QVERIFY(w.playLevel(2) && !w.shown<Dialog>());
    }

    void aDailyBoardsShiftIsShownToo()
    {
        const QTemporaryDir dir;
        const LinkDriver w(dir);
        w.window.router().open(PlayDaily{{2026, 12, 29}});
        QVERIFY(w.question().startsWith("New: the tiles slide"));
    }

    void aShiftsDemoKeepsInsideAClosedEdge()
    {
        LinkRecipe recipe = LinkRecipe::journey(1, 1);
        recipe.layout.shift = link::Shift::Down;
        recipe.layout.edge = link::Edge::Closed;
        const Demo::Topic topic = Demo::topicsOf(recipe).front();
        QCOMPARE(topic.subject, Demo::Subject::Shift);
        QCOMPARE(Demo(topic).state().board().edge(), link::Edge::Closed);
    }

    void everyDemoShowsItsSubjectAgainAndAgain()
    {
        QStringList seen;
        for (int level = 1; level <= 48; ++level) {
            for (const Demo::Topic topic : Demo::topicsOf(LinkRecipe::journey(level, 1))) {
                if (seen.contains(topic.key()))
                    continue;
                seen << topic.key();
                Demo demo(topic);
                int actions = 0;
                bool hasSlid = false;
                connect(&demo, &Demo::happened, this, [&](const Effects &effects) {
                    ++actions;
                    const auto *removal = std::get_if<link::Removal>(&effects.front().what);
                    hasSlid = hasSlid || (removal && !removal->slides.empty());
                });
                for (int step = 0; step < 20; ++step)
                    demo.advance();
                QVERIFY2(actions >= 2 && hasSlid == (topic.subject == Demo::Subject::Shift),
                         qPrintable(topic.key()));
            }
        }
        QCOMPARE(seen.size(), 12 + 5);
    }

    void aMissedStarSaysWhatItNeeded()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        QVERIFY(w.playLevel(1));
        w.clickPair(w.solution().front());
        w.window.run(command::undo);
        w.clock.now += 49s;
        w.clear();
        QCOMPARE(w.message().finale->stars, 1);
        QVERIFY(w.message().text.contains("no hint or undo") && w.message().text.contains("0:48"));
    }

    void starsUnlockAndNothingThatWasFreeIsLocked()
    {
        const QTemporaryDir dir;
        const LinkDriver w(dir);
        for (const char *always :
             {"Animals", "Food", "Mahjong", "Shapes", "Kaya", "Walnut", "Celadon", "High Contrast"})
            QVERIFY2(isOffered(w, always), always);
        QVERIFY(!isOffered(w, "Toys"));

        w.profile.scores.update([](HighScores &scores) { scores.addStars(2, 3); });
        QVERIFY(w.playLevel(1));
        w.clear();
        QCOMPARE(w.message().finale->cheers.at(0).text, "Unlocked: Toys tiles");
        QVERIFY(isOffered(w, "Toys") && !isOffered(w, "Peach") && w.press("Use It Now"));
        QCOMPARE(w.view()->dress().deck.set(), usableTileSet(TileSet::Toys));
        QCOMPARE(qobject_cast<QPushButton *>(QApplication::focusWidget())->text(), "Next Level");

        QVERIFY(w.press("Replay Level") && w.isDealt());
        w.clear();
        QVERIFY(w.message().finale->cheers.empty());
    }

    void aLevelCanBeSkippedAfterThreeFailures()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        w.skipDemos();
        w.profile.scores.update([](HighScores &scores) { scores.journeyStars = {{1, 1}, {2, 1}}; });
        w.settings.set(&Preferences::animations, false);
        QVERIFY(w.playLevel(3));
        for (int failure = 1; failure <= 3; ++failure) {
            w.clickPair(w.solution().front());
            w.clock.now += 1h;
            w.game().checkClock();
            QCOMPARE(w.message().finale->reached, 1);
            if (failure < 3)
                QVERIFY(!w.press("Skip Level") && w.press("This Board Again"));
        }
        QVERIFY(w.press("Skip Level") && w.isDealt());
        QCOMPARE(w.game().game().recipe.level, 4);
        QCOMPARE(w.profile.scores.highScores().nextJourneyLevel(), 4);
        QCOMPARE(w.profile.scores.highScores().totalStars(), 2);
    }

    void aClickInFlightDoesNotDismissALossAndGentleModeHoldsAfterIt()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        QVERIFY(w.press("Play") && w.isDealt());
        w.clock.now += 1h;
        w.game().checkClock();
        QTest::mouseClick(QApplication::focusWidget(), Qt::LeftButton);
        QCOMPARE(w.game().status(), Status::Over);

        w.settings.set(&Preferences::gentle, true);
        w.window.run(command::restart);
        QVERIFY(w.isDealt() && !w.game().timeLeft());
    }

    void twoCopiesKeepEachOthersChangesToAProfile()
    {
        const QTemporaryDir dir;
        {
            Roster one(dir.path(), {});
            Roster other(dir.path(), {});
            one.describe({}, "Ann", 4);
            one.folder().writes().flush();
            other.choose({});
        }
        QCOMPARE(Roster(dir.path(), {}).card({}).name, "Ann");
    }

    void theBombShowsItsVictimsBeforeTheClick()
    {
        const QTemporaryDir dir;
        const LinkDriver w(dir);
        QVERIFY(w.press("Play") && w.isDealt() && w.press("Bomb"));
        w.view()->setCurrentCell({4, 3});
        const std::vector<Point> victims = w.view()->victims();
        QVERIFY(victims.size() > 2);
        w.click({4, 3});
        for (const Point cell : w.game().state().board().points())
            QCOMPARE(w.game().state().board().hasTileAt(cell),
                     std::ranges::count(victims, cell) == 0);
        QVERIFY(w.view()->victims().empty());
    }

    void aHintSaysWhatItWillCost()
    {
        const QTemporaryDir dir;
        const LinkDriver w(dir);
        QVERIFY(w.playLevel(1));
        for (auto *button : w.window.findChildren<QAbstractButton *>()) {
            QEnterEvent pointer({}, {}, {});
            if (button->isVisible() && button->text() == "Hint")
                QCoreApplication::sendEvent(button, &pointer);
        }
        QVERIFY(eventually([&] { return w.message().text.contains("second star"); }));
    }

    void eachTrackKeepsItsOwnGameOverARestart()
    {
        const QTemporaryDir dir;
        std::vector<link::LinkBoard> boards;
        for (int run = 0; run < 2; ++run) {
            LinkDriver w(dir);
            w.skipDemos();
            const std::vector<std::function<void()>> ways{
                [&] { w.window.run(command::playLink); },
                [&] { w.window.router().open(PlayLevel{1}); },
                [&] { w.window.run(command::daily); }};
            for (std::size_t way = 0; way < ways.size(); ++way) {
                ways[way]();
                QVERIFY(w.isDealt() && !w.shown<Dialog>());
                if (run == 0) {
                    w.clickPair(w.solution().front());
                    boards.push_back(w.game().state().board());
                }
                QVERIFY(w.game().state().board() == boards[way]);
                QVERIFY(w.game().canUndo());
            }
        }
    }

    void gentleModeHasNoClockAndNudgesForNothing()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        QVERIFY(w.press("Play") && w.isDealt());
        w.clickPair(w.solution().front());
        QVERIFY(w.shown<ClockGauge>());
        w.settings.set(&Preferences::gentle, true);
        QVERIFY(!w.shown<ClockGauge>() && w.view()->guide().empty());
        w.clock.now += 1h;
        w.game().checkClock();
        QVERIFY(eventually([&] { return !w.view()->guide().empty(); }));
        QCOMPARE(w.game().state().pairsLeft(), 29);
        QVERIFY(w.game().state().items().hints == 5);

        w.skipDemos();
        QVERIFY(w.playLevel(3) && !w.shown<ClockGauge>());
        w.clock.now += 1h;
        w.clear();
        QCOMPARE(w.message().finale->stars, 3);

        w.window.run(command::newLink);
        QVERIFY(w.press("Start") && w.press("Discard Game") && w.isDealt());
        QCOMPARE(w.game().state().pairsLeft(), 12);

        w.settings.set(&Preferences::gomoku, {.clock = 5min});
        w.window.run(command::playGomoku);
        QVERIFY(!w.profile.gomoku.controller().options().hasClocks());
    }

    void twoPlayByTurnsAndResume()
    {
        const QTemporaryDir dir;
        int points = 0;
        {
            const LinkDriver w(dir);
            w.window.run(command::linkForTwo);
            QVERIFY(w.isDealt() && !w.isEnabled(command::hint) && !w.isEnabled(command::shuffle));
            const link::Move move = w.solution().front();
            points = 10 * static_cast<int>(findPath(w.game().state().board(), move)->size() - 1);
            w.clickPair(move);
            w.clickPair(w.solution().front());
            w.window.run(command::undo);
        }
        const LinkDriver w(dir);
        QVERIFY(w.press("Continue"));
        QCOMPARE(w.message().title, "Player 2 to move");
        QCOMPARE(w.game().match().score(Seat::First), points);
        QCOMPARE(w.game().match().score(Seat::Second), 0);
        w.clear();
        QVERIFY(w.message().finale && w.message().text.contains("Player 2 · "));
        QVERIFY(w.profile.scores.highScores().linkResults.isEmpty());
        QVERIFY(w.press("A New Board") && w.isDealt());
        QCOMPARE(w.message().title, "Player 1 to move");
    }

    void anEarlierDayIsCaughtUpOnAndItsResultCopied()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        w.skipDemos();
        const QDate today = w.profile.environment.dateTime().date();
        w.profile.scores.update(
            [today](HighScores &scores) { scores.addDailyResult(today.addDays(-2), {}); });
        QCOMPARE(w.profile.scores.highScores().dailyStreak(today), 0);

        w.window.run(command::calendar);
        w.shown<QCalendarWidget>()->setSelectedDate(today.addDays(-1));
        QVERIFY(!w.press("Copy Result") && w.press("Play") && w.isDealt());
        w.clear();
        QCOMPARE(w.profile.scores.highScores().dailyStreak(today), 2);
        QVERIFY(w.press("Copy Result"));
        const QString text = QGuiApplication::clipboard()->text();
        for (const QString &part : {today.addDays(-1).toString(Qt::ISODate),
                                    QString::number(w.game().score()), QString("2 days in a row")})
            QVERIFY2(text.contains(part), qPrintable(text));
    }

    void theMusicPlaysOnlyAtTheBoardAndHasItsOwnSwitch()
    {
        const QTemporaryDir dir;
        LinkDriver w(dir);
        const auto isHeard = [&] {
            Sounds &sounds = w.desktop.sounds;
            sounds.setVolume(1); // The driver mutes.
            const bool isOn = sounds.isMusicOn();
            sounds.setVolume(0);
            return isOn;
        };
        QVERIFY(!isHeard() && w.press("Play") && w.isDealt() && isHeard());
        w.settings.set(&Preferences::music, false);
        QVERIFY(!isHeard());
        w.settings.set(&Preferences::music, true);
        QVERIFY(w.press("Pause") && !isHeard() && w.press("Resume") && isHeard());
        QVERIFY(w.press("Home") && !isHeard());
    }

    void whatWasStoredIsTheFirstProfileAndEachHasItsOwn()
    {
        const QTemporaryDir dir;
        for (const auto &[sample, name] : {std::pair("records-v1.json", "records.json"),
                                           {"link-v1.json", "link-1.json"},
                                           {"gomoku-v1.json", "gomoku-1.json"}})
            QVERIFY(QFile::copy(QString(LIAN_TEST_DATA "/saves/") + sample, dir.filePath(name)));
        test::writeFile(dir.filePath("lian.ini"), "[view]\ntileSet=food\n[sound]\nmuted=true\n");
        const auto isFirst = [](Profile &profile) {
            return profile.scores.highScores().totalStars() == 4
                   && profile.settings->tileSet == TileSet::Food
                   && profile.link.controller().state().pairsLeft() == 3;
        };
        {
            Home home(dir);
            QVERIFY(isFirst(home.profile()) && home.choose("New Player"));
            home.desktop().window.findChild<QLineEdit *>()->setText(" Nai<b>nai ");
            home.desktop().window.findChild<QCheckBox *>()->setChecked(true);
            QVERIFY(home.press("Save")
                    && eventually([&] { return home.profile().settings->gentle; }));
            QCOMPARE(home.profile().scores.highScores().totalStars(), 0);
            QVERIFY(!home.profile().link.controller().hasGame() && home.profile().settings->muted);
            home.profile().scores.update([](HighScores &scores) { scores.addStars(1, 2); });
        }
        {
            Home home(dir);
            QCOMPARE(home.profile().scores.highScores().totalStars(), 2);
            QVERIFY(home.choose("Delete Nai<b>nai…") && home.press("Delete"));
            QVERIFY(eventually([&] { return isFirst(home.profile()); }));
        }
        Home home(dir);
        QVERIFY(isFirst(home.profile()));
        QCOMPARE(home.roster().profiles().size(), 1);
        QVERIFY(home.choose("Bring Back Nai<b>nai") && isFirst(home.profile())
                && home.press("Nai<b>nai"));
        QVERIFY(eventually([&] { return home.profile().scores.highScores().totalStars() == 2; }));
    }

    void nobodyTakesOverWhileWorkIsUnsaved()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("lian.ini"), "[sound]\nmuted=true\n");
        Home home(dir);
        const Profile *first = &home.profile();
        std::atomic_bool isFull = true;
        home.profile().folder.writes().replace(
            "x", [&] { return isFull ? WriteError("full") : WriteError(); });
        const Roster::Id other = home.roster().add("Bo", 1);
        home.roster().choose(other);
        QVERIFY(eventually([&] { return home.roster().current() != other; }));
        QCOMPARE(&home.profile(), first);

        isFull = false;
        home.roster().choose(other);
        QVERIFY(eventually(
            [&] { return home.profile().folder.dir() == QDir(home.roster().folderOf(other)); }));
    }
};

QTEST_MAIN(FamilyTest)
#include "FamilyTest.moc"
