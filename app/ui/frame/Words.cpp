#include "ui/frame/Words.h"

#include "core/Names.h"

#include <QDir>

namespace lian {
namespace {

/// The words are in the order of the enum, and there must be one for each value.
template <NamedEnum Enum, typename... Word>
QString wordFor(Enum value, const Word &...words)
{
    static_assert(sizeof...(words) == allValues<Enum>().size());
    return std::array<QString, sizeof...(words)>{words...}[static_cast<std::size_t>(value)];
}

} // namespace

QString Words::name(GameKind game)
{
    return wordFor(game, tr("Link"), tr("Gomoku"));
}

QString Words::name(Language language)
{
    // Each in its own language, so that it can be found from any other.
    return wordFor(language, tr("Follow the System"), "English", "简体中文", "繁體中文", "日本語");
}

QString Words::name(ColourScheme scheme)
{
    return wordFor(scheme, tr("Follow the System"), tr("Light"), tr("Dark"));
}

QString Words::name(BoardSkin skin)
{
    return wordFor(skin, tr("Kaya"), tr("Walnut"), tr("Celadon"), tr("High Contrast"), tr("Peach"),
                   tr("Porcelain"), tr("Bamboo"));
}

QString Words::name(TileSet set)
{
    return wordFor(set, tr("Animals"), tr("Food"), tr("Mahjong"), tr("Shapes"), tr("Toys"),
                   tr("Travel"));
}

QString Words::name(Scenery scenery)
{
    return wordFor(scenery, tr("Rainbow Meadow"), tr("Lantern Village"), tr("Snowy Peaks"),
                   tr("Golden Dunes"), tr("Lotus Lake"), tr("Great Wall"), tr("Aurora Shore"),
                   tr("Palace Garden"), tr("Bamboo Grove"), tr("Maple Valley"), tr("Coral Sea"),
                   tr("Above the Clouds"));
}

QString Words::name(LinkStyle style)
{
    return wordFor(style, tr("Classic"), tr("Marathon"), tr("Battle"));
}

QString Words::name(link::Preset preset)
{
    return name(static_cast<Difficulty>(preset));
}

QString Words::name(Company company)
{
    return wordFor(company, tr("One"), tr("Two, by turns"));
}

QString Words::name(Difficulty difficulty)
{
    return wordFor(difficulty, tr("Easy"), tr("Normal"), tr("Hard"), tr("Custom"));
}

QString Words::name(Pace pace)
{
    return wordFor(pace, tr("Timed"), tr("Relaxed"));
}

QString Words::name(link::Edge edge)
{
    return wordFor(edge, tr("Open edge"), tr("Closed edge"));
}

QString Words::name(gomoku::Stone colour)
{
    return wordFor(colour, QString(), tr("Black"), tr("White"));
}

QString Words::name(gomoku::Rule rule)
{
    return wordFor(rule, tr("Freestyle"), tr("Standard"), tr("Renju"), tr("Caro"), tr("Caro 6+"));
}

QString Words::name(TakeBackLimit limit)
{
    return wordFor(limit, tr("Any"), tr("Three"), tr("None"));
}

QString Words::name(Coaching coaching)
{
    if (coaching == Coaching::LowLevels)
        return tr("Against Levels 1 and 2");
    return coaching == Coaching::Always ? tr("Against Every Level") : tr("Never");
}

QString Words::explain(gomoku::Rule rule)
{
    return wordFor(rule, tr("Five or more in a row win."), tr("Exactly five in a row win."),
                   tr("Black may not make a double three, a double four or an overline."),
                   tr("Exactly five win, unless both ends are blocked."),
                   tr("Six or more win, and so do five unless both ends are blocked."));
}

QString Words::cannotOpen(const QString &path, const QString &reason)
{
    return tr("%1 cannot be opened. %2").arg(QDir::toNativeSeparators(path), reason);
}

QString Words::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace lian
