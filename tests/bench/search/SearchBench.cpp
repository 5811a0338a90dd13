#include "Table.h"
#include "gomoku/Positions.h"
#include "search/Opponent.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace lian;
using namespace lian::search;
using namespace std::chrono_literals;

namespace {

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Some of the balanced freestyle openings.
std::vector<gomoku::GameState> openings(int count)
{
    std::vector<gomoku::GameState> states;
    for (const QStringList &row : test::readTable("openings-freestyle.txt").first(count))
        states.push_back(test::played(row[0].toStdString()));
    return states;
}

/// In MB. Nothing where the system does not tell.
std::optional<double> residentMemory()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArrayList words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmRSS:") + 1).toDouble() / 1024;
}

void measureMemory()
{
    const gomoku::GameState state = openings(1).front();
    const auto before = residentMemory();
    if (!before)
        return;
    Engine engine;
    const double idle = *residentMemory() - *before;
    const double start = processorSeconds();
    act(engine, state, Level::One, 1);
    std::printf("First move, with the tables to build: %.1f ms\n",
                1000 * (processorSeconds() - start));
    act(engine, state, Level::Eight, 1);
    std::printf("Memory: %.1f MB before the first search, %.1f MB after one at level 8\n", idle,
                *residentMemory() - *before);
}

void measureSpeed()
{
    constexpr std::int64_t nodesEach = 500'000;
    Engine engine;
    std::int64_t nodes = 0;
    int depths = 0;
    const std::vector<gomoku::GameState> states = openings(10);
    const double start = processorSeconds();
    for (const gomoku::GameState &state : states) {
        const Analysis analysis = engine.search(state, {.nodes = nodesEach});
        nodes += analysis.nodes;
        depths += analysis.depth;
    }
    std::printf("Speed: %.0f nodes a second of processor time, mean depth %.1f\n",
                nodes / (processorSeconds() - start), static_cast<double>(depths) / states.size());
}

void measureForcedWins()
{
    const QList<QStringList> rows = test::readTable("forced-wins.tsv");
    Engine engine;
    int listed = 0;
    int proved = 0;
    const double begin = processorSeconds();
    for (const QStringList &row : rows) {
        const double start = processorSeconds();
        const auto elapsed = [start] {
            return Milliseconds(int(1000 * (processorSeconds() - start)));
        };
        engine.forget();
        const auto line =
            engine.solve(test::played(row[0].toStdString()), {.time = TimeBudget{1s, 1s, elapsed}});
        const std::string first =
            line ? gomoku::formatMove(line->front(), gomoku::Board::defaultSize) : "";
        const bool isListed = row[2].split(u' ').contains(QString::fromStdString(first));
        proved += line ? 1 : 0;
        listed += isListed ? 1 : 0;
        if (!isListed)
            std::printf("  %s: %s\n", qPrintable(row[0]), line ? first.c_str() : "unknown");
    }
    std::printf("Forced wins, 1 s each: %d of %d proved, %d by a listed move, %.1f s in all\n",
                proved, int(rows.size()), listed, processorSeconds() - begin);
}

void measureCancelling(int threads)
{
    Engine engine;
    std::vector<double> delays;
    for (const gomoku::GameState &state : openings(40)) {
        std::jthread worker([&](const std::stop_token &stop) {
            engine.search(state, {.stop = stop, .threads = threads});
        });
        std::this_thread::sleep_for(20ms);
        QElapsedTimer timer;
        timer.start();
        worker.request_stop();
        worker.join();
        delays.push_back(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(delays);
    std::printf("Cancelling %d thread(s): median %.2f ms, longest %.2f ms\n", threads,
                delays[delays.size() / 2], delays.back());
}

} // namespace

int main()
{
    measureMemory();
    measureSpeed();
    measureForcedWins();
    measureCancelling(1);
    measureCancelling(2);
}
