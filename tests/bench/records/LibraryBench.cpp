// Opens libraries of up to two million nodes, as SGF and as RenLib, and databases of up to 300,000
// games, and prints the time and the peak memory of each. Every file is read by a process of its
// own, so that the peak is that file's.

#include "Files.h"
#include "bench/link/Timing.h"
#include "bench/records/Library.h"
#include "gomoku/Notation.h"
#include "records/RecordFile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace lian;
using namespace lian::gomoku;

namespace {

/// With a player for every twenty games, and 10 to 80 moves in each.
QByteArray makeRif(int games)
{
    const int players = games / 20;
    QString xml =
        R"(<?xml version="1.0"?><database><rule id="1" name="RIF"/><tournament id="1" name="Open" year="2026"/>)";
    for (int player = 0; player < players; ++player)
        xml += QString(R"(<player id="%1" name="Player" surname="%1"/>)").arg(player);
    Random random(1);
    std::vector<std::string> lines;
    while (lines.size() < 1000) {
        GameState state({Rule::Renju});
        for (const int length = 10 + random.below(71);
             std::ssize(state.moves()) < length && !state.isOver();) {
            if (auto next = state.after(Place{{2 + random.below(11), 2 + random.below(11)}}))
                state = *std::move(next);
        }
        std::string &line = lines.emplace_back();
        for (const Move move : state.moves())
            line += formatMove(move, Board::defaultSize) + ' ';
    }
    for (int game = 0; game < games; ++game) {
        xml +=
            QString(
                R"(<game id="%1" tournament="1" rule="1" black="%2" white="%3" bresult="1" alt=""><move>%4</move></game>)")
                .arg(game)
                .arg(random.below(players))
                .arg(random.below(players))
                .arg(random.pick(lines).c_str());
    }
    return (xml + "</database>").toUtf8();
}

int open(const QString &path)
{
    const double start = bench::cpuMs();
    QFile source(path);
    const auto set = records::read(source, {.suffix = QFileInfo(path).suffix()});
    const double ms = bench::cpuMs() - start;
    if (!set || !set->notices.isEmpty())
        return 1;
    const QFileInfo file(path);
    int nodes = 0;
    for (const Record &game : set->games)
        nodes += game.tree.size() - 1;
    std::printf("%s, %6zu games, %8d nodes, %4.1f MB: %5.0f ms, peak %3.0f MB\n",
                qPrintable(file.suffix()), set->games.size(), nodes,
                static_cast<double>(file.size()) / 1e6, ms, bench::peakMegabytes());
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return open(QCoreApplication::arguments().at(1));

    const QTemporaryDir folder;
    for (const int nodes : {250'000, 500'000, 1'000'000, 2'000'000}) {
        const Record library = bench::makeLibrary(nodes);
        const QString sgf = folder.filePath("library.sgf");
        const QString lib = folder.filePath("library.lib");
        test::writeFile(sgf, *records::write({&library, 1}, records::Format::Sgf));
        test::writeFile(lib, *records::write({&library, 1}, records::Format::Lib));
        for (const QString &path : {sgf, lib}) {
            if (QProcess::execute(QCoreApplication::applicationFilePath(), {path}) != 0)
                return 1;
        }
    }
    for (const int games : {75'000, 150'000, 300'000}) {
        const QString path = folder.filePath("games.rif");
        test::writeFile(path, makeRif(games));
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {path}) != 0)
            return 1;
    }
    return 0;
}
