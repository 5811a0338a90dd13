#pragma once

#include "link/GameCode.h"

#include <QString>

#include <optional>

namespace lian {

/// The journey's levels, which are built into the program. They are numbered from 1.
class Journey
{
public:
    static int levelCount();
    /// Precondition: 1 <= level <= levelCount().
    static const link::Layout &layout(int level);
    /// In the player's language. Precondition: 1 <= level <= levelCount().
    static QString name(int level);

    /// What a game code deals. Empty if it names a level past the journey's end.
    static std::optional<link::Layout> layoutOf(const link::GameCode &code);
};

} // namespace lian
