#include "ui/network/RoomNews.h"

#include "ui/network/NetworkText.h"

using namespace lian::net;

namespace lian {
namespace {

void addLine(Message &message, const QString &line)
{
    message.text = (message.text + u'\n' + line).trimmed();
}

} // namespace

static_assert(longestAbsence == std::chrono::minutes(2), "The sentences below say so");

Message RoomNews::amend(Message game) const
{
    if (!session.guest() || !session.guest()->match())
        return game;
    const Guest &guest = *session.guest();
    const Match &match = *guest.match();
    if (match.isOver())
        return afterTheGame(std::move(game));
    if (guest.stage() != Guest::Stage::Inside)
        return interruption();
    if (const std::optional<Seat> absentee = guest.absentee())
        return absence(*absentee);
    if (!guest.seat())
        return game;

    if (const auto &open = match.openProposal()) {
        if (open->by != guest.seat())
            return question(open->proposal);
        game.text = tr("Waiting for %1 to answer…").arg(NetworkText::opponent(guest));
    } else if (match.declinedProposal() && match.declinedProposal()->by == guest.seat()) {
        game.text = tr("%1 declined.").arg(NetworkText::opponent(guest));
    }
    return game;
}

Message RoomNews::interruption() const
{
    Guest &guest = *session.guest();
    if (guest.stage() == Guest::Stage::Ended)
        return {tr("The game cannot go on"),
                NetworkText::farewell(guest),
                Card::Tone::Warning,
                {{tr("Leave"), leave}}};
    if (guest.canClaimWin()) {
        return {tr("%1 has not come back").arg(NetworkText::opponent(guest)),
                tr("You can go on waiting, claim the win, or call the game off."),
                Card::Tone::Warning,
                {{tr("Claim the Win"), [&guest] { guest.claimWin(); }}, {tr("Call It Off"), leave}},
                true};
    }
    if (guest.canCallOff()) {
        return {tr("The room has not come back"),
                tr("You can go on waiting, or call the game off."),
                Card::Tone::Warning,
                {{tr("Call It Off"), leave}},
                true};
    }
    Message message{tr("Reconnecting…"),
                    NetworkText::farewell(guest),
                    Card::Tone::Warning,
                    {{tr("Leave"), leave}},
                    true};
    if (guest.seat() && !guest.match()->battle())
        addLine(message, tr("No time is lost meanwhile. After two minutes you may end the game."));
    return message;
}

Message RoomNews::absence(Seat absentee) const
{
    const Guest &guest = *session.guest();
    return {tr("Waiting for %1 to come back…").arg(guest.round().playerIn(absentee).name),
            guest.attendanceOf(absentee) == Attendance::Away
                ? tr("No time is lost meanwhile. Whoever stays away for two minutes loses.")
                : tr("Both players have been away, so neither loses by waiting."),
            Card::Tone::Warning,
            {{guest.canCallOff() ? tr("Call It Off") : tr("Leave"), leave}},
            true};
}

Message RoomNews::question(Proposal proposal) const
{
    const QString words =
        proposal == Proposal::Draw ? tr("%1 offers a draw.") : tr("%1 asks to take a move back.");
    return {tr("Do you agree?"),
            words.arg(NetworkText::opponent(*session.guest())),
            Card::Tone::Accent,
            {choice(tr("Accept"), Answer{true}), choice(tr("Decline"), Answer{false})},
            true};
}

Message RoomNews::afterTheGame(Message result) const
{
    Guest &guest = *session.guest();
    if (guest.farewell() && guest.farewell()->reason == Reason::Abandoned)
        result.text.clear(); // The match has it as a resignation.
    else if (guest.match()->gomoku())
        result.text = result.text.section(u'\n', 0, 0); // The card needs the rest of its room.
    const bool isInside = guest.stage() == Guest::Stage::Inside;
    addLine(result, isInside ? rematchNews() : NetworkText::farewell(guest));
    if (isInside) {
        const Lobby &lobby = *guest.lobby();
        // Either way there is a button, so that a second click does not land on another.
        if (const bool isReady = guest.self().isReady;
            guest.self().place && (lobby.terms.isBattle() || !lobby.freePlace()))
            result.choices.insert(result.choices.begin(),
                                  {isReady ? tr("Not Ready") : tr("Rematch"),
                                   [&guest, isReady] { guest.setReady(!isReady); }});
        result.choices.push_back({tr("Lobby"), showLobby});
    }
    if (result.choices.size() < 3) // No more fit the smallest window, and Home leaves too.
        result.choices.push_back({tr("Leave"), leave});
    return result;
}

QString RoomNews::rematchNews() const
{
    const Guest &guest = *session.guest();
    if (guest.seat() && !guest.match()->battle()) {
        const Member *other =
            guest.lobby()->find(guest.round().playerIn(opposite(*guest.seat())).member);
        if (!other || !other->isPresent())
            return (other ? tr("%1 did not come back.") : tr("%1 has left."))
                .arg(NetworkText::opponent(guest));
    }
    QStringList ready;
    QStringList awaited;
    for (const Member &member : guest.lobby()->members) {
        if (member.place)
            (member.isReady ? ready : awaited) << member.name;
    }
    if (guest.self().isReady)
        return awaited.isEmpty() ? QString()
                                 : tr("Waiting for %1 to answer…").arg(awaited.join(", "));
    return ready.isEmpty() ? QString() : tr("%1 would like a rematch.").arg(ready.join(", "));
}

Choice RoomNews::choice(const QString &label, const MatchAction &action) const
{
    return {label, std::bind_front(&NetworkSession::submit, &session, action)};
}

} // namespace lian
