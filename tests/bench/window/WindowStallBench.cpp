// Gives the real window very large input, and prints the longest that its thread then works
// without returning to the event loop, by processor time.

#include "Files.h"
#include "bench/link/Timing.h"
#include "bench/records/Library.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"

#include <QClipboard>

#include <cstdio>

using namespace lian;

namespace {

void measure(const char *name, const std::function<void()> &begin)
{
    double longest = bench::timeMs(begin);
    // Long enough afterwards for a draft to fall due.
    for (QDeadlineTimer rest(2500); Worker::isAnyBusy() || !rest.hasExpired(); QThread::msleep(1)) {
        if (Worker::isAnyBusy())
            rest.setRemainingTime(2500);
        longest = std::max(longest, bench::timeMs([] { QCoreApplication::processEvents(); }));
    }
    std::printf("%-45s %5.0f ms\n", name, longest);
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir dir;
    test::WindowDriver driver(dir);
    const auto open = [&](const char *name, const QByteArray &bytes, const char *file = "a.sgf") {
        test::writeFile(dir.filePath(file), bytes);
        measure(name, [&] { driver.openFile(dir.filePath(file)); });
    };

    open("A comment of 300,000 characters, no space", "(;C[" + QByteArray(300'000, 'x') + "])");
    open("A comment of 30 million characters",
         "(;C[" + QByteArray("word ").repeated(6'000'000) + "])");
    open("A name of 30 million characters", "(;PB[" + QByteArray(30'000'000, 'x') + "])");
    open("A list of 150,000 games", QByteArray("(;PB[Ann]PW[Bo];B[hh])").repeated(150'000));
    if (!driver.press("Cancel"))
        return 1;

    const gomoku::Record library = bench::makeLibrary(2'000'000);
    const QByteArray sgf = *records::write({&library, 1}, records::Format::Sgf);
    QGuiApplication::clipboard()->setText(sgf);
    measure("Pasting a book of 2 million moves", [&] { driver.window.run(command::pasteMoves); });
    open("Opening it", sgf);
    measure("Changing its rule",
            [&] { driver.profile.workbench().current().changeRule(gomoku::Rule::Standard); });
    measure("Playing a move in it", [&] { driver.click({0, 0}); });
    measure("Saving it", [&] { driver.window.run(command::save); });

    driver.window.run(command::editor);
    open("A level with a name of a million characters",
         "name: " + QByteArray(1'000'000, 'x') + "\n? ?\n", "a.link");
    return 0;
}
