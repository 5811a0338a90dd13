#include "text/BattleMaps.h"

#include "text/LinkFile.h"

namespace lian {
namespace {

const std::vector<link::Layout> &maps()
{
    static const std::vector<link::Layout> layouts = LinkFile::readBuiltIn("maps");
    return layouts;
}

// lupdate cannot read .link files, so their names are repeated for it.
constexpr std::array mapNames{
    QT_TRANSLATE_NOOP("BattleMaps", "Ring"),       QT_TRANSLATE_NOOP("BattleMaps", "Cross"),
    QT_TRANSLATE_NOOP("BattleMaps", "Rhombus"),    QT_TRANSLATE_NOOP("BattleMaps", "Chequers"),
    QT_TRANSLATE_NOOP("BattleMaps", "Rice Field"), QT_TRANSLATE_NOOP("BattleMaps", "Four Islands"),
    QT_TRANSLATE_NOOP("BattleMaps", "Ladder"),     QT_TRANSLATE_NOOP("BattleMaps", "Big Heart"),
    QT_TRANSLATE_NOOP("BattleMaps", "Pyramid"),    QT_TRANSLATE_NOOP("BattleMaps", "Nested Frames"),
    QT_TRANSLATE_NOOP("BattleMaps", "Bow Tie"),    QT_TRANSLATE_NOOP("BattleMaps", "Smile"),
};

static_assert(mapNames.size() == BattleMaps::count);

} // namespace

const link::Layout &BattleMaps::layout(int map)
{
    return maps()[map];
}

QString BattleMaps::name(int map)
{
    return QCoreApplication::translate("BattleMaps", layout(map).name.c_str());
}

} // namespace lian
