#include "link/Goal.h"

#include <algorithm>

namespace lian::link {

bool Goal::wants(Cell cell) const
{
    switch (kind) {
    case Kind::Clear:
        return cell.isTile();
    case Kind::Keys:
        return cell.isKey();
    case Kind::Ice:
        return cell.isFrozen();
    case Kind::Collect:
        return cell.isTile() && cell.kind() <= count;
    case Kind::Combo:
        break;
    }
    return false;
}

int Goal::leftOn(const Grid<Cell> &cells, int combo) const
{
    if (kind == Kind::Combo)
        return std::max(count - combo, 0);
    const auto tiles = static_cast<int>(
        std::ranges::count_if(cells.cells(), [this](Cell cell) { return wants(cell); }));
    return kind == Kind::Ice ? tiles : tiles / 2;
}

} // namespace lian::link
