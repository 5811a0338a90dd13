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

Message RoomNews::amend(Message game) const
{
    if (!session.peer() || !session.peer()->match())
        return game;
    const Peer &peer = *session.peer();
    const Match &match = *peer.match();
    if (peer.stage() != Peer::Stage::Playing && !match.isOver())
        return interruption();

    const auto &open = match.openProposal();
    if (open && open->by != peer.self().seat && peer.stage() == Peer::Stage::Playing)
        return question(open->proposal);
    if (open && !match.isOver())
        game.text.clear();
    if (open)
        addLine(game, tr("Waiting for %1 to answer…").arg(NetworkText::opponent(peer)));
    if (match.declinedProposal() && match.declinedProposal()->by == peer.self().seat) {
        if (!match.isOver())
            game.text.clear();
        addLine(game, tr("%1 declined.").arg(NetworkText::opponent(peer)));
    }
    return match.isOver() ? afterTheGame(std::move(game)) : game;
}

Message RoomNews::interruption() const
{
    Peer &peer = *session.peer();
    const QString opponent = NetworkText::opponent(peer);
    if (peer.stage() == Peer::Stage::Ended)
        return {tr("The game cannot go on"),
                NetworkText::farewell(peer),
                Card::Tone::Warning,
                {{tr("Leave"), leave}}};
    if (peer.isAbandoned()) {
        Message absence{tr("%1 has not come back").arg(opponent),
                        tr("You can go on waiting, or call the game off."),
                        Card::Tone::Warning,
                        {{tr("Call It Off"), leave}},
                        true};
        if (peer.canClaimWin()) {
            absence.text = tr("You can go on waiting, claim the win, or call the game off.");
            absence.choices.insert(absence.choices.begin(),
                                   {tr("Claim the Win"), [&peer] { peer.claimWin(); }});
        }
        return absence;
    }
    static_assert(Peer::longestAbsence == std::chrono::minutes(1));
    return {tr("Reconnecting…"),
            NetworkText::farewell(peer) + u'\n'
                + tr("The clock is stopped until %1 is back. After a minute you may end the "
                     "game without a loss.")
                      .arg(opponent),
            Card::Tone::Warning,
            {{tr("Leave"), leave}},
            true};
}

Message RoomNews::question(Proposal proposal) const
{
    const std::array questions{tr("%1 asks to take a move back."), tr("%1 offers a draw."),
                               tr("%1 would like a rematch.")};
    return {
        tr("Do you agree?"),
        questions[static_cast<std::size_t>(proposal)].arg(NetworkText::opponent(*session.peer())),
        Card::Tone::Accent,
        {choice(tr("Accept"), Answer{true}), choice(tr("Decline"), Answer{false})},
        true};
}

Message RoomNews::afterTheGame(Message result) const
{
    const Peer &peer = *session.peer();
    if (peer.farewell() && peer.farewell()->reason == Reason::Abandoned)
        result.text.clear(); // The match has it as a resignation.
    if (peer.stage() != Peer::Stage::Playing)
        addLine(result, NetworkText::farewell(peer));
    if (peer.mayPropose(Proposal::Rematch))
        result.choices.insert(result.choices.begin(),
                              choice(tr("Rematch"), Propose{Proposal::Rematch}));
    result.choices.push_back({tr("Leave"), leave});
    return result;
}

Choice RoomNews::choice(const QString &label, const MatchAction &action) const
{
    return {label, std::bind_front(&NetworkSession::submit, &session, action)};
}

} // namespace lian
