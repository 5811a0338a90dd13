#include "text/Journey.h"

#include "text/LinkFile.h"

#include <QCoreApplication>
#include <QDir>

namespace lian {
namespace {

const std::vector<link::Layout> &levels()
{
    static const std::vector<link::Layout> layouts = [] {
        std::vector<link::Layout> result;
        const QDir folder(QStringLiteral(":/levels"));
        for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
            QFile file(folder.filePath(name));
            result.push_back(*LinkFile::readLayout(file));
        }
        return result;
    }();
    return layouts;
}

// lupdate cannot read .link files, so their names are repeated for it.
[[maybe_unused]] constexpr std::array levelNames{
    QT_TRANSLATE_NOOP("Journey", "First Steps"),
    QT_TRANSLATE_NOOP("Journey", "Diamond"),
    QT_TRANSLATE_NOOP("Journey", "Heart"),
    QT_TRANSLATE_NOOP("Journey", "Crescent Moon"),
    QT_TRANSLATE_NOOP("Journey", "Mushroom"),
    QT_TRANSLATE_NOOP("Journey", "Fish"),
    QT_TRANSLATE_NOOP("Journey", "Star"),
    QT_TRANSLATE_NOOP("Journey", "Butterfly"),
    QT_TRANSLATE_NOOP("Journey", "Stepping Stones"),
    QT_TRANSLATE_NOOP("Journey", "Cat"),
    QT_TRANSLATE_NOOP("Journey", "Cottage"),
    QT_TRANSLATE_NOOP("Journey", "Teapot"),
    QT_TRANSLATE_NOOP("Journey", "Old Coin"),
    QT_TRANSLATE_NOOP("Journey", "Lantern"),
    QT_TRANSLATE_NOOP("Journey", "Panda"),
    QT_TRANSLATE_NOOP("Journey", "Courtyard"),
    QT_TRANSLATE_NOOP("Journey", "Mountains"),
    QT_TRANSLATE_NOOP("Journey", "Pagoda"),
    QT_TRANSLATE_NOOP("Journey", "Icicles"),
    QT_TRANSLATE_NOOP("Journey", "Balloon"),
    QT_TRANSLATE_NOOP("Journey", "Banner"),
    QT_TRANSLATE_NOOP("Journey", "Arrow"),
    QT_TRANSLATE_NOOP("Journey", "Sailing Boat"),
    QT_TRANSLATE_NOOP("Journey", "Whale"),
    QT_TRANSLATE_NOOP("Journey", "Hourglass"),
    QT_TRANSLATE_NOOP("Journey", "Crown"),
    QT_TRANSLATE_NOOP("Journey", "Bow"),
    QT_TRANSLATE_NOOP("Journey", "City Gate"),
    QT_TRANSLATE_NOOP("Journey", "Sweet"),
    QT_TRANSLATE_NOOP("Journey", "Turtle"),
    QT_TRANSLATE_NOOP("Journey", "Pine"),
    QT_TRANSLATE_NOOP("Journey", "Vase"),
    QT_TRANSLATE_NOOP("Journey", "Lightning"),
    QT_TRANSLATE_NOOP("Journey", "Two Koi"),
    QT_TRANSLATE_NOOP("Journey", "Cavern"),
    QT_TRANSLATE_NOOP("Journey", "Pinwheel"),
    QT_TRANSLATE_NOOP("Journey", "Moon Gate"),
    QT_TRANSLATE_NOOP("Journey", "Lattice Window"),
    QT_TRANSLATE_NOOP("Journey", "Sun"),
    QT_TRANSLATE_NOOP("Journey", "Lotus"),
    QT_TRANSLATE_NOOP("Journey", "Folding Fan"),
    QT_TRANSLATE_NOOP("Journey", "Swallow"),
    QT_TRANSLATE_NOOP("Journey", "Rabbit"),
    QT_TRANSLATE_NOOP("Journey", "Owl"),
    QT_TRANSLATE_NOOP("Journey", "Elephant"),
    QT_TRANSLATE_NOOP("Journey", "Great Wall"),
    QT_TRANSLATE_NOOP("Journey", "Maze"),
    QT_TRANSLATE_NOOP("Journey", "Dragon"),
};

} // namespace

int Journey::levelCount()
{
    return static_cast<int>(levels().size());
}

const link::Layout &Journey::layout(int level)
{
    return levels()[level - 1];
}

QString Journey::name(int level)
{
    return QCoreApplication::translate("Journey", layout(level).name.c_str());
}

std::optional<link::Layout> Journey::layoutOf(const link::GameCode &code)
{
    if (const auto *setup = std::get_if<link::Setup>(&code.game))
        return link::layoutOf(*setup);
    const int level = std::get<link::JourneyLevel>(code.game).number;
    return level <= levelCount() ? std::optional(layout(level)) : std::nullopt;
}

} // namespace lian
