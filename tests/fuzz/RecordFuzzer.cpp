// Feeds one of the record parsers, chosen by --format=NAME. Whatever it accepts must be legal, and
// must come back the same from the writers. docs/dev/records.md has the commands.

#include "records/RecordFile.h"

#include <cstdint>
#include <span>

using namespace lian;
using namespace lian::gomoku;

namespace {

/// The prefix leads the input to that parser, whatever the rest is.
struct Target
{
    QByteArrayView name;
    QByteArrayView prefix;
};

constexpr std::array<Target, 11> targets{{
    {"sgf", "(;"},
    {"psq", "Piskvorky"},
    {"lib", "\xFFRenLib\xFF"},
    {"pos", ""},
    {"sav", ""},
    {"moves", ""},
    {"playok", "[Event \""},
    {"xml", "<?xml"},
    {"championship", "{[C5]"},
    {"rec", "one\ntwo\n"},
    {"address", "https://"},
}};

const Target *target = nullptr;

void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("%s", what);
}

void checkPsq(const Record &game)
{
    const auto psq = records::write({&game, 1}, records::Format::Psq);
    if (!psq)
        return;
    const auto again = records::read(*psq);
    require(again && again->notices.isEmpty(), "Our psq was not read cleanly");
    const Record &copy = again->games.front();
    require(copy.mainLine() == game.mainLine() && copy.boardSize() == game.boardSize()
                && (copy.rule == game.rule || (game.black + game.white).empty())
                && copy.black == game.black && copy.white == game.white,
            "Our psq reads back differently");
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    for (const char *argument : std::span(*argv, *argc)) {
        for (const Target &candidate : targets) {
            if ("--format=" + candidate.name.toByteArray() == argument)
                target = &candidate;
        }
    }
    require(target, "Give --format=NAME; docs/dev/records.md lists the names");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    QByteArray bytes = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    if (!bytes.startsWith(target->prefix))
        bytes.prepend(target->prefix);
    const auto set = records::read(bytes, {QString::fromLatin1(target->name)});
    if (!set) {
        require(!set.error().isEmpty(), "An error has no message");
        return 0;
    }
    require(!set->games.empty(), "There is neither a game nor an error");
    for (const Record &game : set->games)
        require(illegalMoves(game, game.rule).empty(), "An illegal move was kept");

    const auto again = records::read(*records::write(set->games, records::Format::Sgf));
    require(again && again->notices.isEmpty(), "Our SGF was not read cleanly");
    require(again->games == set->games, "Our SGF reads back differently");
    checkPsq(set->games.front());
    return 0;
}
