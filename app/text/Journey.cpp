#include "text/Journey.h"

#include "text/LinkFile.h"

#include <QCoreApplication>

namespace lian {
namespace {

const std::vector<link::Layout> &levels()
{
    static const std::vector<link::Layout> layouts = LinkFile::readBuiltIn("levels");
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
    QT_TRANSLATE_NOOP("Journey", "Acorn"),
    QT_TRANSLATE_NOOP("Journey", "Alarm Clock"),
    QT_TRANSLATE_NOOP("Journey", "Anchor"),
    QT_TRANSLATE_NOOP("Journey", "Bamboo Shoot"),
    QT_TRANSLATE_NOOP("Journey", "Bat"),
    QT_TRANSLATE_NOOP("Journey", "Bell Tower"),
    QT_TRANSLATE_NOOP("Journey", "Birdcage"),
    QT_TRANSLATE_NOOP("Journey", "Bronze Ding"),
    QT_TRANSLATE_NOOP("Journey", "Chinese Knot"),
    QT_TRANSLATE_NOOP("Journey", "Crab"),
    QT_TRANSLATE_NOOP("Journey", "Crane"),
    QT_TRANSLATE_NOOP("Journey", "Double Happiness"),
    QT_TRANSLATE_NOOP("Journey", "Dragon Palace"),
    QT_TRANSLATE_NOOP("Journey", "Drum"),
    QT_TRANSLATE_NOOP("Journey", "Firecrackers"),
    QT_TRANSLATE_NOOP("Journey", "Fireflies"),
    QT_TRANSLATE_NOOP("Journey", "Forbidden City"),
    QT_TRANSLATE_NOOP("Journey", "Heavenly Palace"),
    QT_TRANSLATE_NOOP("Journey", "Ice Palace"),
    QT_TRANSLATE_NOOP("Journey", "Iceberg"),
    QT_TRANSLATE_NOOP("Journey", "Igloo"),
    QT_TRANSLATE_NOOP("Journey", "Jade Rabbit"),
    QT_TRANSLATE_NOOP("Journey", "Jellyfish"),
    QT_TRANSLATE_NOOP("Journey", "Kite"),
    QT_TRANSLATE_NOOP("Journey", "Little Gate"),
    QT_TRANSLATE_NOOP("Journey", "Lucky Cloud"),
    QT_TRANSLATE_NOOP("Journey", "Manta"),
    QT_TRANSLATE_NOOP("Journey", "Maple Leaf"),
    QT_TRANSLATE_NOOP("Journey", "Misty Peaks"),
    QT_TRANSLATE_NOOP("Journey", "Mittens"),
    QT_TRANSLATE_NOOP("Journey", "Opera Mask"),
    QT_TRANSLATE_NOOP("Journey", "Padlock"),
    QT_TRANSLATE_NOOP("Journey", "Paper Umbrella"),
    QT_TRANSLATE_NOOP("Journey", "Peach"),
    QT_TRANSLATE_NOOP("Journey", "Pearl"),
    QT_TRANSLATE_NOOP("Journey", "Peekaboo"),
    QT_TRANSLATE_NOOP("Journey", "Penguin"),
    QT_TRANSLATE_NOOP("Journey", "Phoenix"),
    QT_TRANSLATE_NOOP("Journey", "Sluice"),
    QT_TRANSLATE_NOOP("Journey", "Snowball"),
    QT_TRANSLATE_NOOP("Journey", "Snowflake"),
    QT_TRANSLATE_NOOP("Journey", "Snowman"),
    QT_TRANSLATE_NOOP("Journey", "Starfish"),
    QT_TRANSLATE_NOOP("Journey", "Sundial"),
    QT_TRANSLATE_NOOP("Journey", "Sunken Ship"),
    QT_TRANSLATE_NOOP("Journey", "Treasure Chest"),
    QT_TRANSLATE_NOOP("Journey", "Twin Towers"),
    QT_TRANSLATE_NOOP("Journey", "Waterfall"),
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
