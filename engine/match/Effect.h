#pragma once

#include "gomoku/Action.h"
#include "link/GameState.h"
#include "match/Power.h"

#include <algorithm>

namespace lian {

/// Something that an action has brought about, for a page to show, play and announce.
struct Effect
{
    /// The effects that carry no data but the seat.
    enum class Kind { Shuffled, Hinted, Proposed, Ended };

    Seat seat = Seat::First; ///< That acted, or that the news is about.
    std::variant<Kind, gomoku::Action, link::Removal, BattleNews> what;

    bool is(Kind kind) const
    {
        const Kind *own = std::get_if<Kind>(&what);
        return own && *own == kind;
    }

    bool is(BattleNews::Kind kind) const
    {
        const auto *news = std::get_if<BattleNews>(&what);
        return news && news->kind == kind;
    }
};

using Effects = std::vector<Effect>;

inline bool contains(const Effects &effects, Effect::Kind kind)
{
    return std::ranges::any_of(effects, [kind](const Effect &effect) { return effect.is(kind); });
}

} // namespace lian
