#include "link/Layout.h"

#include <algorithm>

namespace lian::link {

int Layout::tileCount() const
{
    return static_cast<int>(std::ranges::count_if(
        cells.cells(), [](Cell cell) { return cell.isTile() || cell.isBlank(); }));
}

} // namespace lian::link
