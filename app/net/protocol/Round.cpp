#include "net/protocol/Round.h"

#include "text/BattleMaps.h"

namespace lian::net {

std::optional<Seat> Round::seatOf(MemberId member) const
{
    const auto found = std::ranges::find(players, member, &Player::member);
    if (found == players.end() || member == MemberId::None)
        return std::nullopt;
    return seatAt(static_cast<int>(found - players.begin()));
}

int Round::map() const
{
    return terms.map > 0 ? terms.map - 1 : Random(seed).below(BattleMaps::count);
}

// The presets and the maps can always be dealt, in a millisecond or two.
Match Round::start() const
{
    if (terms.contest == Contest::Gomoku)
        return Match(GomokuMatch(gomoku::GameState(terms.rules),
                                 {terms.clock, terms.increment, terms.takeBacks}));
    if (terms.isBattle())
        return Match(BattleMatch(*link::deal(BattleMaps::layout(map()), seed), terms.battle, seed));

    link::Setup setup = link::setupOf(terms.preset);
    setup.shift = terms.shift;
    setup.edge = terms.edge;
    setup.items = {.shuffles = link::maxItems};
    return Match(LinkMatch(*link::startGame(layoutOf(setup), seed),
                           {.seats = 2,
                            .takesTurns = terms.contest == Contest::LinkTurns,
                            .timeLimit = std::chrono::seconds(setup.seconds)}));
}

std::optional<Effects> Event::applyTo(Match &match) const
{
    const int seats = match.link() ? match.link()->terms().seats : 2;
    return indexOf(seat) < seats ? match.apply(seat, action, at) : std::nullopt;
}

} // namespace lian::net
