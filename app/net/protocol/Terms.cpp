#include "net/protocol/Terms.h"

namespace lian::net {

Seat Round::seatOf(Role role) const
{
    return (role == terms.first) == (number % 2 == 0) ? Seat::First : Seat::Second;
}

Match Round::start() const
{
    if (terms.contest == Contest::Gomoku)
        return Match(GomokuMatch(gomoku::GameState(terms.rules),
                                 {terms.clock, terms.increment, terms.takeBacks}));

    link::Setup setup = link::setupOf(terms.preset);
    setup.shift = terms.shift;
    setup.edge = terms.edge;
    setup.items = {.shuffles = link::maxItems};
    // A preset is a rectangle without walls, which can always be dealt, in a millisecond or two.
    return Match(LinkMatch(*link::startGame(layoutOf(setup), seed),
                           {.seats = 2,
                            .takesTurns = terms.contest == Contest::LinkTurns,
                            .timeLimit = std::chrono::seconds(setup.seconds)}));
}

} // namespace lian::net
