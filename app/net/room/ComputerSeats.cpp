#include "net/room/ComputerSeats.h"

namespace lian::net {

void ComputerSeats::play(Guest &guest)
{
    if (guest.stage() != Guest::Stage::Inside || guest.lobby()->computersPlayer() != guest.self().id
        || !guest.isGameUnderWay() || !guest.match()->battle()) {
        m_rivals.reset();
        return;
    }
    const Round &round = guest.round();
    BattleMatch battle = *guest.match()->battle();
    if (!m_rivals || m_round != round.number) {
        m_rivals.emplace();
        m_round = round.number;
        Random random(round.seed + guest.match()->actionCount());
        for (const Seat seat : battle.seats()) {
            if (round.isComputer(seat))
                m_rivals->seat(seat, paceOf(round.terms.rivals), random.next());
        }
    }
    std::vector<SeatAction> deeds;
    m_rivals->playUntil(battle, guest.clock(), deeds);
    for (const SeatAction &deed : deeds) {
        if (const auto *pair = std::get_if<link::Pair>(&deed.action))
            guest.request(deed.seat, *pair);
        else
            guest.request(deed.seat, std::get<UsePower>(deed.action));
    }
}

} // namespace lian::net
