#include "net/client/RemoteLink.h"

#include "play/Cast.h"

namespace lian::net {

RemoteLink::RemoteLink(NetworkSession &session)
    : m_session(session)
{
    connect(&session, &NetworkSession::ticked, this, &RemoteLink::onTick);
    connect(&session, &NetworkSession::changed, this, [this] {
        if (!takesClicks())
            putDown();
        emit changed();
    });
    connect(&session, &NetworkSession::matchLoaded, this, [this] {
        m_watched = Seat::First;
        putDown();
        emit jumped();
    });
    connect(&session, &NetworkSession::happened, this, [this](const Effects &effects) {
        if (!guest())
            return;
        if (std::ranges::any_of(effects,
                                [this](const Effect &effect) { return movesOwnTiles(effect); }))
            putDown();
        emit happened(effects);
    });
}

const Guest *RemoteLink::guest() const
{
    const Guest *guest = m_session.guest();
    return guest && guest->match() && guest->match()->link() ? guest : nullptr;
}

void RemoteLink::watch(Seat seat)
{
    m_watched = seat;
    emit jumped();
    emit changed();
}

void RemoteLink::onTick()
{
    const bool hasCounted = std::exchange(m_secondsToGo, secondsToGo()) != secondsToGo();
    if (hasCounted && battle())
        emit counted(m_secondsToGo);
    if (std::exchange(m_couldAttack, canAttack()) != canAttack() || hasCounted)
        emit changed();
    emit clockChanged();
}

const LinkMatch &RemoteLink::match() const
{
    static const LinkMatch none({{}, {}, false, Random(0)}, {.seats = 2});
    return guest() ? *guest()->shownMatch().link() : none;
}

QString RemoteLink::nameOf(Seat seat) const
{
    if (!guest())
        return {};
    const Round &round = guest()->round();
    if (seat == guest()->seat())
        return tr("You");
    return round.isComputer(seat) ? Cast::nameOf(round.terms.rivals, seat)
                                  : round.playerIn(seat).name;
}

std::optional<int> RemoteLink::portraitOf(Seat seat) const
{
    if (!battle() || seat == guest()->seat())
        return std::nullopt;
    const Round &round = guest()->round();
    return round.isComputer(seat) ? Cast::portraitOf(round.terms.rivals, seat)
                                  : Cast::portraitOfPerson(seat);
}

std::optional<LinkMatch::Outcome> RemoteLink::outcome() const
{
    return guest() ? guest()->match()->linkOutcome() : match().outcome();
}

} // namespace lian::net
