#pragma once

#include "core/Grid.h"
#include "link/Cell.h"
#include "link/Rules.h"

#include <vector>

namespace lian::link {

/// A straight run of cells, free of walls and locks, whose tiles slide towards `front`.
struct Lane
{
    Point front;
    Point step; ///< From one cell to the one behind it.
    int length = 0;
};

/// A shift is the packing of these lanes, in this order.
std::vector<Lane> lanesOf(const Grid<Cell> &cells, Shift shift);

} // namespace lian::link
