#include "ui/network/NetworkText.h"

#include "core/Names.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/link/LinkTitles.h"

using namespace lian::net;

namespace lian {

QString NetworkText::name(Contest contest)
{
    if (contest == Contest::Gomoku)
        return Words::name(GameKind::Gomoku);
    return contest == Contest::LinkRace ? tr("Link race") : tr("Link by turns");
}

QString NetworkText::opponent(const Peer &peer)
{
    return peer.saved().opponent.isEmpty() ? tr("Your opponent") : peer.saved().opponent;
}

QString NetworkText::summary(const SavedRoom &match)
{
    return tr("%1 with %2")
        .arg(name(match.round.terms.contest),
             match.opponent.isEmpty() ? tr("Your opponent") : match.opponent);
}

QString NetworkText::terms(const Terms &terms, Role role)
{
    const QString order = terms.first == role ? tr("You go first.") : tr("You go second.");
    if (terms.contest == Contest::Gomoku) {
        const QString clock = terms.clock.count() == 0 ? tr("No clock")
                                                       : tr("%1 min each, plus %2 s a move")
                                                             .arg(terms.clock.count())
                                                             .arg(terms.increment.count());
        return QStringList{
            Words::joined({name(terms.contest), GomokuText::rules(terms.rules)}),
            Words::explain(terms.rules.rule),
            Words::joined({clock, tr("Take-backs: %1").arg(Words::name(terms.takeBacks))}), order}
            .join(u'\n');
    }
    return Words::joined({name(terms.contest), Words::name(terms.preset),
                          LinkTitles::variations(terms.shift, terms.edge)})
           + u'\n'
           + (terms.contest == Contest::LinkRace ? tr("You each get the same deal. The first to "
                                                      "clear it wins, or whoever has fewer "
                                                      "pairs left when the time is up.")
                                                 : tr("You take turns on one board. The sooner you "
                                                      "link a pair, the more it scores, "
                                                      "and the higher score wins."));
}

QString NetworkText::farewell(const Peer &peer)
{
    const Bye bye = peer.farewell().value_or(Bye{Reason::Dropped});
    switch (bye.reason) {
    case Reason::Left:
        return tr("%1 has left.").arg(opponent(peer));
    case Reason::OtherVersion:
        return bye.version > protocolVersion
                   ? tr("The other computer has a newer version of Lian. Update yours to play.")
                   : tr("The other computer has an older version of Lian, and needs to update.");
    case Reason::WrongCode:
        return tr("That is not the join code. It is on the host's screen.");
    case Reason::TooManyGuesses:
        return tr("The host has had too many wrong codes. Wait ten seconds, and try again.");
    case Reason::Full:
        return tr("That game already has two players.");
    case Reason::Malformed:
    case Reason::Oversized:
        return tr("The connection was closed after a message that made no sense. Is it Lian at the "
                  "other end?");
    case Reason::Flooding:
        return tr("The connection was closed after far too many messages.");
    case Reason::Illegal:
        return tr("The connection was closed after a move that was illegal or out of turn.");
    case Reason::Unreachable:
        return tr("Nobody answers at %1. Check the address, that the other player has chosen Host "
                  "Game, and that their firewall lets Lian through.")
            .arg(Address{peer.saved().address, peer.saved().port}.toString());
    case Reason::Abandoned:
        return tr("%1 did not come back.").arg(opponent(peer));
    case Reason::Silent:
    case Reason::Dropped:
        break;
    }
    return tr("The connection was lost.");
}

QString NetworkText::failure(const NetworkSession::ListenFailure &failure)
{
    if (failure.error == QAbstractSocket::AddressInUseError)
        return tr("That port is in use. Close the other copy of Lian that is hosting, or choose "
                  "another port.");
    return tr("Lian cannot listen there (%1). Try a port above 1024, and an address that is this "
              "computer's own.")
        .arg(failure.detail);
}

} // namespace lian
