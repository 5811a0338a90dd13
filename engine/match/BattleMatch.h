#pragma once

#include "match/LinkMatch.h"

#include <deque>

namespace lian {

struct BattleTerms
{
    int seats = 4;
    bool hasTeams = false; ///< The even seats against the odd ones.
    bool hasItems = true;
    bool hasAttacks = true; ///< Among the items.
    bool hasTimeBars = true;

    friend bool operator==(BattleTerms, BattleTerms) = default;
};

struct UsePower
{
    Power power = Power::Hint;
    Seat target = Seat::First; ///< Of an attack.
    Point cell; ///< Of a bomb.

    friend bool operator==(UsePower, UsePower) = default;
};

struct Retire
{
    friend bool operator==(Retire, Retire) = default;
};

/// From now on there are no attacks and no time bars, for anybody.
struct Truce
{
    friend bool operator==(Truce, Truce) = default;
};

/// What a seat can do in a battle.
using BattleAction = std::variant<link::Pair, UsePower, Retire, Truce>;

/// Two to six seats that race on copies of one deal, with time bars, teams and items, as a value.
/// It follows from the deal, the seed and its timed actions alone, and does not know who sits
/// where.
class BattleMatch
{
public:
    using Time = LinkMatch::Time;

    /// A pair fills the bar again, and an empty one puts its seat out.
    static constexpr std::chrono::seconds barTime{30};
    /// From the announcement of an attack until it lands.
    static constexpr std::chrono::seconds warningTime{2};
    static constexpr std::chrono::seconds afflictionTime{4}; ///< Of a blindfold or a freeze.
    /// Once an attack is over, no other can be sent to that seat for this long.
    static constexpr std::chrono::seconds breakTime{6};
    static constexpr int mostHeld = 3; ///< Of each helping item, and of attacks in all.
    /// Obstacles are tiles of this kind, which no map deals.
    static constexpr int obstacleKind = link::faceCount;

    struct Attack
    {
        Power power = Power::Mirror;
        Seat sender = Seat::First;
        Time due{}; ///< When it lands or, having landed, wears off.
    };

    /// A seat's part, besides its board.
    struct Fighter
    {
        std::array<int, 4> helpers{}; ///< By Power.
        std::deque<Power> attacks; ///< They are sent in this order.
        bool isShielded = false;
        std::optional<Attack> incoming;
        std::optional<Attack> affliction;
        std::optional<link::Move> hint;
        Time safeUntil{};
        Time barEnds{};
        std::optional<Time> outAt;
        Random prizes{0}; ///< Every seat earns the same items in the same order.

        /// Of the attacks, only the first.
        int held(Power power) const;
        bool suffers(Power power) const { return affliction && affliction->power == power; }
    };

    /// Precondition: the deal has no shift and no special cells.
    explicit BattleMatch(const link::Deal &deal = {}, BattleTerms terms = {},
                         std::uint64_t seed = 0);

    const BattleTerms &terms() const { return m_terms; }
    /// For its boards. Who may play, and the outcome, are the battle's.
    const LinkMatch &race() const { return m_race; }
    const Fighter &fighter(Seat seat) const { return m_fighters[indexOf(seat)]; }
    std::vector<Seat> seats() const;
    bool areAllies(Seat a, Seat b) const;
    /// The winner is the seat that cleared its board, or the best of the side that is left.
    const std::optional<LinkMatch::Outcome> &outcome() const { return m_outcome; }
    /// It is neither out nor frozen, and the battle goes on.
    bool mayPlay(Seat seat) const;
    /// The best first: by pairs left, and then those that are out, the latest first.
    std::vector<Seat> standings() const;
    /// Empty without time bars.
    std::optional<Time> barLeft(Seat seat, Time now) const;

    bool canUse(Seat seat, Power power) const;
    bool canAttack(Seat sender, Seat target, Time now) const;
    /// The leading rival that can be attacked.
    std::optional<Seat> bestTarget(Seat sender, Time now) const;

    /// When an attack lands or wears off, or a bar runs out, unless somebody acts first.
    std::optional<Time> nextEventAt() const;
    /// Makes all of that happen which is due by `now`.
    Effects advance(Time now);
    /// Precondition: it has been advanced to `at`.
    Result<Effects, link::Refusal> apply(Seat seat, const BattleAction &action, Time at);

private:
    Result<Effects, link::Refusal> play(Seat seat, const link::Action &action, Time at);
    Result<Effects, link::Refusal> use(Seat seat, UsePower use, Time at);
    std::optional<Power> earn(Fighter &fighter) const;
    std::optional<Time> nextEventOf(const Fighter &fighter) const;
    Effects happen(Seat seat, Time at);
    Effects land(Seat seat, Attack attack);
    Effects callTruce();
    Effects putOut(Seat seat, Time at);
    Effect finish(LinkMatch::Ending ending, Time at);

    BattleTerms m_terms;
    LinkMatch m_race;
    std::vector<Fighter> m_fighters;
    Random m_random;
    std::optional<LinkMatch::Outcome> m_outcome;
    Time m_endedAt{};
};

} // namespace lian
