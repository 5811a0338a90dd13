#include "match/Rivals.h"

using namespace lian::link;
using namespace std::chrono_literals;

namespace lian {

using Time = BattleMatch::Time;

void Rivals::seat(Seat seat, double pace, std::uint64_t seed)
{
    m_players.insert_or_assign(seat, Player{pace, Seeker(pace, seed), Random(~seed)});
}

Effects Rivals::playUntil(BattleMatch &match, Time now, std::vector<SeatAction> &log)
{
    Effects effects;
    if (!m_now)
        m_now = now;
    while (!match.outcome()) {
        Player *first = firstToAct(match);
        const Time event = match.nextEventAt().value_or(Time::max());
        const Time next = first ? std::min(event, first->intent->at) : event;
        if (next > now)
            break;

        m_now = next;
        Effects news = match.advance(next);
        if (first && news.empty()) {
            const SeatAction deed = *std::exchange(first->intent, {});
            if (auto done = match.apply(deed.seat, deed.action, deed.at)) {
                news = *std::move(done);
                log.push_back(deed);
            }
        }
        // One that has been hit must look again.
        for (Effect &effect : news) {
            const auto *what = std::get_if<BattleNews>(&effect.what);
            if (what && what->kind == BattleNews::Kind::Hit && m_players.contains(effect.seat))
                m_players.at(effect.seat).intent.reset();
            effects.push_back(std::move(effect));
        }
    }
    m_now = now;
    return effects;
}

/// Has all who can play make up their minds. Null if none can.
Rivals::Player *Rivals::firstToAct(const BattleMatch &match)
{
    Player *first = nullptr;
    for (auto &[seat, player] : m_players) {
        if (!match.mayPlay(seat) || match.race().state(seat).isDeadEnd())
            player.intent.reset();
        else if (!player.intent)
            player.intent = decide(match, seat, player);
        if (player.intent && (!first || player.intent->at < first->intent->at))
            first = &player;
    }
    return first;
}

SeatAction Rivals::decide(const BattleMatch &match, Seat seat, Player &player) const
{
    const BattleMatch::Fighter &fighter = match.fighter(seat);
    const auto moment = Time(static_cast<int>(player.pace * (400 + player.random.below(400))));
    const auto pairAfter = [&](Move move, Time wait) {
        return SeatAction{seat, Pair{move, *m_now + wait}, *m_now + wait};
    };
    if (const std::optional<UsePower> power = powerToUse(match, seat, player))
        return {seat, *power, *m_now + moment};
    if (fighter.hint)
        return pairAfter(*fighter.hint, 2 * moment);

    auto [move, wait] = player.seeker.next(match.race().state(seat).board());
    if (fighter.suffers(Power::Blindfold))
        wait += fighter.affliction->due - *m_now;
    if (const Time patience = 12s; wait > patience) {
        for (const Power help : {Power::Hint, Power::Shuffle}) {
            if (match.canUse(seat, help))
                return {seat, UsePower{help}, *m_now + patience};
        }
    }
    return pairAfter(move, wait);
}

/// As people do, it keeps an item a while before it thinks of it.
std::optional<UsePower> Rivals::powerToUse(const BattleMatch &match, Seat seat,
                                           Player &player) const
{
    const BattleMatch::Fighter &fighter = match.fighter(seat);
    if (!player.random.chance(fighter.incoming ? 90 : 35))
        return std::nullopt;
    if (match.canUse(seat, Power::Shield))
        return UsePower{Power::Shield};
    if (!fighter.attacks.empty()) {
        if (const std::optional<Seat> target = match.bestTarget(seat, *m_now))
            return UsePower{fighter.attacks.front(), *target};
    }
    if (!match.canUse(seat, Power::Bomb))
        return std::nullopt;
    const LinkBoard &board = match.race().state(seat).board();
    std::vector<Point> tiles;
    std::ranges::copy_if(board.points(), std::back_inserter(tiles),
                         [&board](Point p) { return board[p].isTile(); });
    return UsePower{.power = Power::Bomb, .cell = player.random.pick(tiles)};
}

} // namespace lian
