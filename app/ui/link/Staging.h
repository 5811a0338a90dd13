#pragma once

#include "storage/Appearance.h"

#include <QString>

#include <chrono>
#include <optional>

namespace lian {

/// How a Link game is presented, beyond what its match knows.
struct Staging
{
    QString title;
    QString detail;
    std::optional<Scenery> scenery; ///< Empty for the player's own choice.
    std::optional<std::uint64_t> faceSeed; ///< Empty to give the kinds the set's faces in order.
    std::optional<std::chrono::seconds> par; ///< For the third star.
    bool showsClock = true;
    bool helpCostsStar = false;
    bool hasLives = false; ///< In place of shuffles.
    bool isAtOneScreen = false; ///< Every seat is played from here.
};

} // namespace lian
