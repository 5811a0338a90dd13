#pragma once

#include "link/Layout.h"

#include <QString>

namespace lian {

/// The shapes that battles are fought on, which are built into the program. They count from 0.
class BattleMaps
{
public:
    static constexpr int count = 12;

    // Precondition: there is such a map.
    static const link::Layout &layout(int map);
    static QString name(int map);
};

} // namespace lian
