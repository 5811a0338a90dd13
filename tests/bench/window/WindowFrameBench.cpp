#include "bench/link/Timing.h"
#include "programs/desktop/Desktop.h"
#include "ui/gomoku/Commands.h"
#include "ui/link/Commands.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

// What the real window costs at 1920 x 1080: a frame while a 20 x 20 board slides, and nothing at
// all while it is idle.

using namespace lian;
using namespace std::chrono_literals;

namespace {

/// Times each frame from the request to repaint until it is in the backing store.
class MeasuredApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        timerEvents += event->type() == QEvent::Timer ? 1 : 0;
        if (event->type() != QEvent::UpdateRequest)
            return QApplication::notify(receiver, event);
        frames.push_back(bench::timeMs([&] { QApplication::notify(receiver, event); }));
        return true;
    }

    void runFor(std::chrono::milliseconds time)
    {
        QEventLoop loop;
        QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        --timerEvents; // Our own.
    }

    void forget()
    {
        frames.clear();
        timerEvents = 0;
    }

    std::vector<double> frames;
    int timerEvents = 0;
};

void reportIdle(MeasuredApplication &application, const char *where)
{
    application.runFor(1500ms);
    application.forget();
    application.runFor(3s);
    std::printf("Idle for 3 s, %s: %zu repaints, %d timer events\n", where,
                application.frames.size(), application.timerEvents);
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    MeasuredApplication application(argc, argv);
    const QTemporaryDir dir;
    Settings settings(dir.filePath("lian.ini"));
    settings.set(&Preferences::muted, true);
    Translator translator(Language::English);
    Roster roster(dir.path(), settings.path());
    Desktop desktop(roster, settings, translator,
                    {.dataFolder = dir.path(), .newSeed = [] { return 1; }});
    MainWindow &window = desktop.window;
    window.resize(1920, 1080);
    window.show();
    reportIdle(application, "start page");
    window.run(command::playGomoku);
    reportIdle(application, "Gomoku");

    settings.set(
        &Preferences::link,
        {.difficulty = Difficulty::Custom,
         .shift = link::Shift::Inward,
         .custom = {.rows = 20, .columns = 20, .kinds = 42, .seconds = 900, .items = {1, 1, 1}}});
    window.run(command::playLink);
    application.runFor(1s);
    LocalLink &game = desktop.profile.link.controller();
    const link::Solution solution = game.game().deal.solution;
    application.forget();
    for (const link::Move move : std::span(solution).first(30)) {
        game.activate(move.first);
        game.activate(move.second);
        application.runFor(280ms);
    }
    std::printf(
        "Frame while a 20x20 board slides, of %zu: median %.2f ms, 99th percentile %.2f ms\n",
        application.frames.size(), bench::percentile(application.frames, 50),
        bench::percentile(application.frames, 99));

    application.forget();
    game.shuffle();
    application.runFor(450ms);
    std::printf("Frame while all its tiles move in a shuffle: median %.2f ms\n",
                bench::percentile(application.frames, 50));

    application.runFor(1s);
    application.forget();
    application.runFor(3s);
    std::printf("Idle for 3 s, Link with its clock running: %zu repaints\n",
                application.frames.size());
    window.run(command::pause);
    reportIdle(application, "Link paused");

    // Its lesson, combos, confetti and result card.
    window.router().open(PlayLevel{1});
    application.runFor(1s);
    application.forget();
    for (const link::Move move : link::Solution(game.game().deal.solution)) {
        game.activate(move.first);
        game.activate(move.second);
        application.runFor(500ms);
    }
    application.runFor(2500ms);
    std::printf("Frame in a level of large tiles, to its end, of %zu: median %.2f ms, 99th "
                "percentile %.2f ms\n",
                application.frames.size(), bench::percentile(application.frames, 50),
                bench::percentile(application.frames, 99));
    reportIdle(application, "Link won");

    settings.set(
        &Preferences::link,
        {.style = LinkStyle::Battle, .battle = {.rivals = 5, .strength = RivalStrength::Champion}});
    window.run(command::playLink);
    application.runFor(4s);
    application.forget();
    for (LocalBattle &battle = desktop.profile.battle();
         battle.state().pairsLeft() > 5 && battle.status() == Status::Playing;) {
        const link::Move move = linkablePairs(battle.state().board()).front();
        battle.activate(move.first);
        battle.activate(move.second);
        application.runFor(500ms);
    }
    std::printf("Frame in a battle of six, of %zu: median %.2f ms, 99th percentile %.2f ms\n",
                application.frames.size(), bench::percentile(application.frames, 50),
                bench::percentile(application.frames, 99));
}
