#include "ui/network/NetworkText.h"

#include "core/Names.h"
#include "text/BattleMaps.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/link/BattleText.h"
#include "ui/link/LinkTitles.h"

using namespace lian::net;

namespace lian {

QString NetworkText::name(Contest contest)
{
    if (contest == Contest::Gomoku)
        return Words::name(GameKind::Gomoku);
    if (contest == Contest::LinkBattle)
        return tr("Link battle");
    return contest == Contest::LinkRace ? tr("Link race") : tr("Link by turns");
}

QString NetworkText::opponent(const Guest &guest)
{
    const QString &name = guest.round().playerIn(opposite(*guest.seat())).name;
    return name.isEmpty() ? tr("Your opponent") : name;
}

QString NetworkText::summary(const SavedRoom &game)
{
    return game.opponents.isEmpty() ? name(game.contest)
                                    : tr("%1 with %2").arg(name(game.contest), game.opponents);
}

QString NetworkText::battleTerms(const Terms &terms)
{
    const BattleTerms &battle = terms.battle;
    const QString items = battle.hasAttacks ? tr("With items") : tr("With items, but no attacks");
    return Words::joined({name(terms.contest),
                          terms.map > 0 ? BattleMaps::name(terms.map - 1) : QString(),
                          battle.hasTeams ? tr("In two teams") : QString(),
                          battle.hasItems ? items : tr("No items"),
                          battle.hasTimeBars ? QString() : tr("No clock")})
           + u'\n'
           + tr("All get the same deal, and the first to clear it wins. Computers (%1) take the "
                "seats that stay empty.")
                 .arg(BattleText::name(terms.rivals));
}

QString NetworkText::terms(const Terms &terms, std::optional<int> place)
{
    if (terms.isBattle())
        return battleTerms(terms);
    QString order = tr("You are watching.");
    if (place)
        order = terms.seatOf(*place) == Seat::First ? tr("You go first.") : tr("You go second.");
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

QString NetworkText::score(const Lobby &lobby)
{
    if (std::ranges::none_of(lobby.members, &Member::wins))
        return {};
    QStringList parts;
    for (const Member &member : lobby.members) {
        if (member.place)
            parts << member.name + u' ' + QString::number(member.wins);
    }
    return Words::joined(parts);
}

QString NetworkText::phrase(net::Phrase phrase)
{
    const std::array words{
        tr("Hello!"), tr("Good luck!"),     tr("Well played!"),         tr("One moment, please."),
        tr("Oops!"),  tr("One more game?"), tr("Thanks for the game!"), tr("Goodbye!")};
    static_assert(std::tuple_size_v<decltype(words)> == namesOf(net::Phrase{}).size());
    return words[static_cast<std::size_t>(phrase)];
}

QString NetworkText::remark(const Remark &remark, bool showsTyped)
{
    const auto *quick = std::get_if<net::Phrase>(&remark.words);
    if (!quick && !showsTyped)
        return {};
    return tr("%1: %2").arg(remark.name, quick ? phrase(*quick) : std::get<QString>(remark.words));
}

QString NetworkText::farewell(const Guest &guest)
{
    const Bye bye = guest.farewell().value_or(Bye{Reason::Dropped});
    const bool isOnServer = guest.ticket().isOnServer();
    const QString address = Invitation::of(guest.ticket()).address.toString();
    switch (bye.reason) {
    case Reason::Left:
        return tr("The host has closed the room.");
    case Reason::OtherVersion:
        return bye.version > protocolVersion
                   ? tr("The other computer has a newer version of Lian. Update yours to play.")
                   : tr("The other computer has an older version of Lian, and needs to update.");
    case Reason::WrongCode:
        return isOnServer
                   ? tr("The room has closed, or its invitation has changed. Ask for a new one.")
                   : tr("That is not the join code. It is on the host's screen.");
    case Reason::TooManyGuesses:
        return tr("The host has had too many wrong codes. Wait ten seconds, and try again.");
    case Reason::Full:
        return tr("That room is full.");
    case Reason::Busy:
        return tr("The other computer has too many players or rooms, in all or from your network. "
                  "Try again later.");
    case Reason::NoServer:
        return tr("That is a player's computer, and not a server.");
    case Reason::Removed:
        return tr("The room's owner has removed you.");
    case Reason::Malformed:
    case Reason::Oversized:
        return tr("The connection was closed after a message that made no sense. Is it Lian at the "
                  "other end?");
    case Reason::Flooding:
        return tr("The connection was closed after far too many messages.");
    case Reason::Illegal:
        return tr("The connection was closed after a move that was illegal or out of turn.");
    case Reason::Unreachable:
        if (isOnServer)
            return tr("The server at %1 does not answer.").arg(address);
        return tr("Nobody answers at %1. Check the address, that the other player has chosen Host "
                  "Game, and that their firewall lets Lian through.")
            .arg(address);
    case Reason::Insecure:
        return tr("No encrypted connection could be made. The other computer may have an older "
                  "version of Lian, and need to update.");
    case Reason::Untrusted:
        return tr("This computer does not trust the certificate of %1, so nothing was sent to it. "
                  "If the server made its own, its address must end in # and a fingerprint.")
            .arg(address);
    case Reason::WrongHost:
        if (isOnServer)
            return tr("The computer at %1 is not the server that this address or invitation names, "
                      "so nothing was sent to it. Ask for a new one.")
                .arg(address);
        return tr("The computer that answers is not hosting the game that you were invited to. "
                  "Nothing was sent to it. Ask for a new invitation.");
    case Reason::Abandoned:
        return tr("%1 did not come back.").arg(opponent(guest));
    case Reason::Silent:
    case Reason::Dropped:
        break;
    }
    return tr("The connection was lost.");
}

QString NetworkText::failure(const NetworkSession::ListenFailure &failure)
{
    if (failure.error == QAbstractSocket::SslInternalError)
        return tr("Lian has no usable key to encrypt the game with. Either OpenSSL is missing, or "
                  "the saved game is damaged.");
    if (failure.error == QAbstractSocket::AddressInUseError)
        return tr("That port is in use. Close the other copy of Lian that is hosting, or choose "
                  "another port.");
    return tr("Lian cannot listen there (%1). Try a port above 1024, and an address that is this "
              "computer's own.")
        .arg(failure.detail);
}

} // namespace lian
