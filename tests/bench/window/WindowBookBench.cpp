// Opens a RenLib book of a million nodes in the real window, and prints how long that takes by the
// wall clock, the longest that the window's thread is held meanwhile, the time of a step with its
// repaint, and the peak memory. The book is made by another process, so that the peak is the
// window's.

#include "Files.h"
#include "bench/link/Timing.h"
#include "bench/records/Library.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"

#include <QProcess>

#include <cstdio>

using namespace lian;

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc > 1) {
        const gomoku::Record book = bench::makeLibrary(1'000'000);
        test::writeFile(QApplication::arguments()[1],
                        *records::write({&book, 1}, records::Format::Lib));
        return 0;
    }
    const QTemporaryDir dir;
    const QString path = dir.filePath("book.lib");
    if (QProcess::execute(QApplication::applicationFilePath(), {path}) != 0)
        return 1;

    const test::WindowDriver driver(dir);
    driver.window.resize(1366, 768);
    QElapsedTimer clock;
    clock.start();
    double longest = bench::timeMs([&] { driver.openFile(path); });
    const auto spin = [&longest](const auto &isDone) {
        for (; !isDone(); QThread::msleep(1))
            longest = std::max(longest, bench::timeMs([] { QCoreApplication::processEvents(); }));
    };
    spin([&] { return driver.shown<AnalysisPage>() != nullptr; });
    std::printf("Open in %lld ms\n", clock.elapsed());
    AnalysisController &tab = driver.profile.workbench().current();
    spin([&] { return !tab.transpositions().isBehind() && !Worker::isAnyBusy(); });
    std::printf("Positions indexed after %lld ms; the window was held for %.0f ms at most\n",
                clock.elapsed(), longest);

    Random random(1);
    std::vector<double> steps;
    RecordDocument &document = tab.document();
    while (steps.size() < 1000) {
        const std::vector<ListedMove> next = document.nextMoves();
        steps.push_back(bench::timeMs([&] {
            next.empty() ? document.goToStart() : document.goTo(random.pick(next).node);
            QCoreApplication::processEvents();
        }));
    }
    std::printf("A step takes %.1f ms at the median and %.1f ms at the 99th percentile\n",
                bench::percentile(steps, 50), bench::percentile(steps, 99));
    std::printf("Peak memory %.0f MB\n", bench::peakMegabytes());
    return 0;
}
