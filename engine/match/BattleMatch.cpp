#include "match/BattleMatch.h"

#include "core/Overloaded.h"
#include "link/Obstacles.h"
#include "link/Scoring.h"

#include <tuple>

using namespace lian::link;

namespace lian {
namespace {

using News = BattleNews::Kind;

/// A dead end is shuffled for nothing, so any pair is safe. The plan's is the least likely to lead
/// to one.
std::optional<Move> hintFor(const GameState &state)
{
    const std::vector<Move> moves = linkablePairs(state.board());
    for (const Move pair : state.plan().pairs()) {
        if (std::ranges::count(moves, pair.ordered()) > 0)
            return pair;
    }
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

/// Two empty cells that a path joins: beside tiles if that can be, where they are in the way.
std::optional<Move> roomForObstacles(const LinkBoard &board, Random &random)
{
    std::vector<Point> room;
    std::ranges::copy_if(board.points(), std::back_inserter(room),
                         [&board](Point p) { return board[p].isEmpty(); });
    random.shuffle(room);
    std::ranges::stable_partition(room, [&board](Point p) {
        return std::ranges::any_of(sides, [&](Point side) { return board.hasTileAt(p + side); });
    });
    const Obstacles obstacles(board.cells(), board.edge());
    for (auto first = room.begin(); first != room.end(); ++first) {
        const auto second = std::find_if(first + 1, room.end(),
                                         [&](Point p) { return obstacles.canLink(*first, p); });
        if (second != room.end())
            return Move{*first, *second};
    }
    return std::nullopt;
}

} // namespace

int BattleMatch::Fighter::held(Power power) const
{
    if (!isAttack(power))
        return helpers[static_cast<std::size_t>(power)];
    return !attacks.empty() && attacks.front() == power ? 1 : 0;
}

BattleMatch::BattleMatch(const Deal &deal, BattleTerms terms, std::uint64_t seed)
    : m_terms(terms)
    , m_race({deal, {0, maxItems, maxItems}, false, Random(~seed), {.combosEarnItems = false}},
             {.seats = terms.seats})
    , m_fighters(terms.seats, {.barEnds = barTime, .prizes = Random(seed)})
    , m_random(seed + 1)
    , m_outcome(m_race.outcome())
{
    for (Fighter &each : m_fighters)
        each.helpers = terms.hasItems ? std::array{1, 1, 0, 0} : std::array<int, 4>();
}

std::vector<Seat> BattleMatch::seats() const
{
    std::vector<Seat> all(m_terms.seats);
    std::ranges::generate(all, [index = 0]() mutable { return seatAt(index++); });
    return all;
}

bool BattleMatch::areAllies(Seat a, Seat b) const
{
    return a == b || (m_terms.hasTeams && indexOf(a) % 2 == indexOf(b) % 2);
}

bool BattleMatch::mayPlay(Seat seat) const
{
    return !m_outcome && !fighter(seat).outAt && !fighter(seat).suffers(Power::Freeze);
}

std::vector<Seat> BattleMatch::standings() const
{
    std::vector<Seat> order = seats();
    std::ranges::stable_sort(order, {}, [this](Seat seat) {
        return std::tuple(-fighter(seat).outAt.value_or(Time::max()),
                          m_race.state(seat).pairsLeft(), -m_race.score(seat));
    });
    return order;
}

std::optional<BattleMatch::Time> BattleMatch::barLeft(Seat seat, Time now) const
{
    if (!m_terms.hasTimeBars)
        return std::nullopt;
    const Fighter &own = fighter(seat);
    const Time reading = own.suffers(Power::Freeze) ? own.affliction->due
                         : m_outcome                ? m_endedAt
                                                    : now;
    return own.outAt ? Time() : std::clamp<Time>(own.barEnds - reading, {}, barTime);
}

bool BattleMatch::canUse(Seat seat, Power power) const
{
    const Fighter &own = fighter(seat);
    const bool isInUse =
        (power == Power::Shield && own.isShielded) || (power == Power::Hint && own.hint);
    return mayPlay(seat) && own.held(power) > 0 && !isInUse;
}

bool BattleMatch::canAttack(Seat sender, Seat target, Time now) const
{
    return indexOf(target) < m_terms.seats && !areAllies(sender, target) && !fighter(target).outAt
           && now >= fighter(target).safeUntil;
}

std::optional<Seat> BattleMatch::bestTarget(Seat sender, Time now) const
{
    for (const Seat seat : standings()) {
        if (canAttack(sender, seat, now))
            return seat;
    }
    return std::nullopt;
}

std::optional<BattleMatch::Time> BattleMatch::nextEventOf(const Fighter &fighter) const
{
    Time next = m_terms.hasTimeBars ? fighter.barEnds : Time::max();
    if (const auto &attack = fighter.incoming ? fighter.incoming : fighter.affliction)
        next = std::min(next, attack->due);
    return m_outcome || fighter.outAt || next == Time::max() ? std::nullopt : std::optional(next);
}

std::optional<BattleMatch::Time> BattleMatch::nextEventAt() const
{
    std::optional<Time> first;
    for (const Fighter &each : m_fighters) {
        if (const std::optional<Time> next = nextEventOf(each); next && (!first || next < first))
            first = next;
    }
    return first;
}

Effects BattleMatch::advance(Time now)
{
    Effects effects;
    for (auto at = nextEventAt(); at && at <= now; at = nextEventAt()) {
        for (const Seat seat : seats()) {
            if (nextEventOf(fighter(seat)) == at)
                std::ranges::move(happen(seat, *at), std::back_inserter(effects));
        }
    }
    return effects;
}

Effects BattleMatch::happen(Seat seat, Time at)
{
    Fighter &own = m_fighters[indexOf(seat)];
    if (own.incoming && own.incoming->due == at)
        return land(seat, *std::exchange(own.incoming, {}));
    if (own.affliction && own.affliction->due == at)
        return {{seat, BattleNews{News::Recovered, std::exchange(own.affliction, {})->power}}};
    return putOut(seat, at);
}

Effects BattleMatch::land(Seat seat, Attack attack)
{
    Fighter &own = m_fighters[indexOf(seat)];
    if (std::exchange(own.isShielded, false))
        return {{seat, BattleNews{News::Blocked, attack.power, attack.sender}}};

    GameState state = m_race.state(seat);
    if (attack.power == Power::Mirror) {
        own.hint.reset();
        state.mirror();
    } else if (attack.power == Power::Obstacles) {
        own.hint.reset();
        if (const std::optional<Move> cells = roomForObstacles(state.board(), m_random))
            state.addPair(*cells, obstacleKind);
    } else {
        own.affliction = {attack.power, attack.sender, attack.due + afflictionTime};
        own.barEnds += afflictionTime; // So that an attack cannot put anybody out.
    }
    m_race.disturb(seat, std::move(state));
    return {{seat, BattleNews{News::Hit, attack.power, attack.sender}}};
}

Effects BattleMatch::callTruce()
{
    m_terms.hasAttacks = m_terms.hasTimeBars = false;
    for (Fighter &each : m_fighters) {
        each.attacks.clear();
        each.incoming.reset();
        each.affliction.reset();
    }
    return {};
}

Effects BattleMatch::putOut(Seat seat, Time at)
{
    Fighter &own = m_fighters[indexOf(seat)];
    own = {.outAt = at};
    Effects effects{{seat, BattleNews{News::Out}}};
    const Seat leader = standings().front();
    if (std::ranges::all_of(
            seats(), [&](Seat each) { return fighter(each).outAt || areAllies(each, leader); }))
        effects.push_back(finish(LinkMatch::Ending::Time, at));
    return effects;
}

Effect BattleMatch::finish(LinkMatch::Ending ending, Time at)
{
    m_outcome = {standings().front(), ending};
    m_endedAt = at;
    for (Fighter &each : m_fighters) {
        each.incoming.reset();
        each.affliction.reset();
    }
    return {*m_outcome->winner, Effect::Kind::Ended};
}

Result<Effects, Refusal> BattleMatch::apply(Seat seat, const BattleAction &action, Time at)
{
    using Answer = Result<Effects, Refusal>;
    const bool isMove =
        std::holds_alternative<Pair>(action) || std::holds_alternative<UsePower>(action);
    if (isMove ? !mayPlay(seat) : m_outcome || fighter(seat).outAt)
        return Refusal::OutOfTurn;
    return std::visit(Overloaded{[&](Pair pair) { return play(seat, pair, at); },
                                 [&](UsePower power) { return use(seat, power, at); },
                                 [&](Truce) { return Answer(callTruce()); },
                                 [&](Retire) { return Answer(putOut(seat, at)); }},
                      action);
}

Result<Effects, Refusal> BattleMatch::play(Seat seat, const Action &action, Time at)
{
    auto effects = m_race.apply(seat, action, at);
    if (!effects)
        return effects;
    Fighter &own = m_fighters[indexOf(seat)];
    own.hint.reset();
    if (const auto *removal = std::get_if<Removal>(&effects->front().what)) {
        own.barEnds = at + barTime;
        const bool earns = removal->combo > 0 && removal->combo % pairsPerPrize == 0;
        if (m_race.outcome())
            effects->back() = finish(LinkMatch::Ending::Cleared, at);
        else if (const std::optional<Power> prize = earns ? earn(own) : std::nullopt)
            effects->push_back({seat, BattleNews{News::Earned, *prize}});
    }
    return effects;
}

std::optional<Power> BattleMatch::earn(Fighter &fighter) const
{
    using enum Power;
    constexpr std::array peaceful{Hint, Hint, Shuffle, Bomb};
    constexpr std::array all{Hint,   Shuffle,   Bomb,      Shield,    Shield,
                             Mirror, Obstacles, Obstacles, Blindfold, Freeze};
    const Power prize =
        m_terms.hasAttacks ? fighter.prizes.pick(all) : fighter.prizes.pick(peaceful);
    if (!m_terms.hasItems
        || (isAttack(prize) ? std::ssize(fighter.attacks) : fighter.held(prize)) == mostHeld)
        return std::nullopt;
    if (isAttack(prize))
        fighter.attacks.push_back(prize);
    else
        ++fighter.helpers[static_cast<std::size_t>(prize)];
    return prize;
}

Result<Effects, Refusal> BattleMatch::use(Seat seat, UsePower use, Time at)
{
    if (!canUse(seat, use.power))
        return Refusal::NoneLeft;
    Fighter &own = m_fighters[indexOf(seat)];
    if (isAttack(use.power)) {
        if (!canAttack(seat, use.target, at))
            return Refusal::OutOfTurn;
        own.attacks.pop_front();
        Fighter &target = m_fighters[indexOf(use.target)];
        target.incoming = {use.power, seat, at + warningTime};
        target.safeUntil = at + warningTime + afflictionTime + breakTime;
        return Effects{{use.target, BattleNews{News::Threatened, use.power, seat}}};
    }

    const GameState &state = m_race.state(seat);
    Result<Effects, Refusal> effects = Refusal::NotAShuffle;
    if (use.power == Power::Hint) {
        own.hint = hintFor(state);
        effects = Effects{{seat, Effect::Kind::Hinted}};
    } else if (use.power == Power::Shield) {
        own.isShielded = true;
        effects = Effects{{seat, BattleNews{News::Shielded, Power::Shield}}};
    } else if (use.power == Power::Bomb) {
        effects = play(seat, bombOn(state.board(), use.cell), at);
    } else if (const std::optional<Deal> deal = state.nextShuffle()) {
        effects = play(seat, link::Shuffle{*deal}, at);
    }
    if (effects)
        --own.helpers[static_cast<std::size_t>(use.power)];
    return effects;
}

} // namespace lian
