#include "programs/cli/link/DealOptions.h"

#include "link/Daily.h"
#include "text/Journey.h"
#include "text/LinkFile.h"
#include "text/LinkText.h"

#include <QDate>
#include <QRandomGenerator>

namespace lian::cli {

using namespace link;

namespace {

/// Applies the options that both a Setup and a Layout have.
template <typename Game>
void readRules(Invocation &call, Game &game)
{
    game.kinds = call.number("kinds", game.kinds, 1, maxSide * maxSide / 2);
    game.shift = call.named("shift", game.shift);
    game.edge = call.named("edge", game.edge);
}

Setup readSetup(Invocation &call)
{
    Setup setup = setupOf(call.named("difficulty", Preset::Normal));
    if (!call.has("difficulty"))
        setup.seconds = 0;
    setup.rows = call.number("rows", setup.rows, 1, maxSide);
    setup.columns = call.number("cols", setup.columns, 1, maxSide);
    setup.kinds = std::clamp(setup.rows * setup.columns / 4, 1, setup.kinds);
    readRules(call, setup);
    return setup;
}

} // namespace

QList<QCommandLineOption> DealOptions::options()
{
    return {
        {"rows", tr("Rows of a rectangular board (9)."), "R"},
        {"cols", tr("Columns of a rectangular board (16)."), "C"},
        {"layout", tr("Deal the “?” cells of this .link file instead."), "FILE"},
        {"kinds", tr("Kinds of tile (one for every four tiles, at most 36)."), "K"},
        {"shift", tr("How tiles slide: %1.").arg(nameList<Shift>()), "S"},
        {"edge", tr("Whether paths may go round the outside: %1.").arg(nameList<Edge>()), "E"},
        {"seed", tr("The same seed gives the same deal (random)."), "N"},
        {"difficulty", tr("Start from a timed preset: %1.").arg(nameList<Preset>()), "D"},
        {"level", tr("A level of the journey."), "N"},
        {"daily", tr("The daily board of a date: YYYY-MM-DD, or “today”."), "DATE"},
        {"code", tr("The game with this game code."), "CODE"},
    };
}

std::optional<DealRequest> DealOptions::read(Invocation &call)
{
    const QStringList shape{"rows", "cols", "difficulty"};
    const QStringList whole = shape + QStringList{"layout", "kinds", "shift", "edge"};
    rejectTogether(call, "layout", shape);
    rejectTogether(call, "level", whole);
    rejectTogether(call, "daily", whole + QStringList{"level", "seed"});
    rejectTogether(call, "code", whole + QStringList{"level", "seed", "daily"});
    if (call.failed())
        return std::nullopt;
    if (call.has("layout"))
        return fromFile(call);
    const std::optional<GameCode> code = readCode(call);
    return call.failed() ? std::nullopt : fromCode(call, *code);
}

void DealOptions::rejectTogether(Invocation &call, const QString &option, const QStringList &others)
{
    for (const QString &other : others) {
        if (call.has(option) && call.has(other))
            call.rejectUsage(tr("--%1 cannot be used with --%2.").arg(option, other));
    }
}

std::uint64_t DealOptions::readSeed(Invocation &call)
{
    if (!call.has("seed"))
        return QRandomGenerator::global()->bounded(shortSeedCount);
    bool ok = false;
    const std::uint64_t seed = call.text("seed").toULongLong(&ok);
    if (!ok) {
        call.rejectUsage(
            tr("--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%1”.").arg(call.text("seed")));
    }
    return seed;
}

std::optional<GameCode> DealOptions::readCode(Invocation &call)
{
    if (call.has("code")) {
        const auto code = decode(call.text("code").toStdString());
        if (code)
            return *code;
        call.rejectInput(LinkText::describe(code.error()));
        return std::nullopt;
    }
    if (call.has("daily")) {
        const QString text = call.text("daily").trimmed().toLower();
        const QDate date =
            text == u"today" ? QDate::currentDate() : QDate::fromString(text, Qt::ISODate);
        if (!date.isValid()) {
            call.rejectUsage(tr("--daily takes YYYY-MM-DD or “today”, not “%1”.").arg(text));
            return std::nullopt;
        }
        const Daily daily = dailyGame(date.year(), date.month(), date.day());
        return GameCode{daily.setup, daily.seed};
    }
    if (call.has("level"))
        return GameCode{JourneyLevel{call.number("level", 1, 1, Journey::levelCount())},
                        readSeed(call)};
    return GameCode{readSetup(call), readSeed(call)};
}

std::optional<DealRequest> DealOptions::fromCode(Invocation &call, const GameCode &code)
{
    const std::optional<Layout> layout = Journey::layoutOf(code);
    if (!layout) {
        call.rejectInput(LinkText::describe(CodeError::NewerVersion));
        return std::nullopt;
    }
    return DealRequest{*layout, code.seed,
                       tr("Game code: %1").arg(QString::fromStdString(encode(code)))};
}

std::optional<DealRequest> DealOptions::fromFile(Invocation &call)
{
    const std::unique_ptr<QFile> file = call.openInput(call.text("layout"));
    if (!file)
        return std::nullopt;
    auto layout = LinkFile::readLayout(*file);
    if (!layout) {
        call.rejectFile(call.text("layout"), layout.error());
        return std::nullopt;
    }
    readRules(call, *layout);
    const std::uint64_t seed = readSeed(call);
    if (call.failed())
        return std::nullopt;
    return DealRequest{*layout, seed, tr("Seed: %1").arg(seed)};
}

} // namespace lian::cli
