#pragma once

#include "match/Rivals.h"

#include <QJsonObject>

namespace lian {

/// A battle against the computer. The player has the first seat.
struct SavedBattle
{
    static constexpr int version = 1;

    BattleTerms terms; ///< At the start.
    RivalStrength strength = RivalStrength::Casual;
    int map = 0;
    std::uint64_t seed = 0;
    link::Deal deal;
    std::vector<SeatAction> actions; ///< The rivals' too, so that a save outlasts a change in them.
    std::chrono::milliseconds time{};

    /// The player has done something.
    bool holdsWork() const;
    /// Empty if the rules refuse an action.
    std::optional<BattleMatch> replay() const;

    QJsonObject toJson() const;
    static std::optional<SavedBattle> fromJson(const QJsonObject &json);
};

} // namespace lian
