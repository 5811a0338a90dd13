#include "shell/network/MatchPage.h"

#include "shell/Services.h"
#include "shell/network/NetworkText.h"

using namespace lian::net;

namespace lian {
namespace {

void addLine(Message &message, const QString &line)
{
    message.text = (message.text + u'\n' + line).trimmed();
}

} // namespace

MatchPage::MatchPage(Services &services)
    : BoardPage(services)
{
    bind(Command::Resign, {[this] { confirmResignation([this] { submit(GiveUp{}); }); },
                           [this] {
                               return peer() && peer()->stage() == Peer::Stage::Playing
                                      && !peer()->table()->verdict();
                           }});

    connect(&services.network, &NetworkSession::changed, this, &MatchPage::refreshIfShown);
    connect(&services.network, &NetworkSession::ticked, this, [this] {
        if (peer())
            refreshClocks();
    });
    connect(
        &services.network, &NetworkSession::happened, this, [this, &services](const Event &event) {
            if (peer() && event.by != peer()->side() && std::holds_alternative<Propose>(event.deed))
                services.sounds.play(Sound::Item);
        });
}

Peer *MatchPage::peer() const
{
    Peer *peer = services().network.peer();
    return peer && peer->table() && canShow(*peer->table()) ? peer : nullptr;
}

void MatchPage::submit(const Deed &deed) const
{
    if (peer())
        peer()->submit(deed);
}

bool MatchPage::mayPropose(Proposal proposal) const
{
    return peer() && peer()->stage() == Peer::Stage::Playing
           && peer()->table()->mayPropose(peer()->side(), proposal);
}

Message MatchPage::withMatchNews(Message game)
{
    const net::Table &table = *peer()->table();
    const QString opponent = NetworkText::opponent(*peer());
    const Choice leave{tr("Leave"), [this] { emit requested(Command::Home); }};
    if (peer()->stage() != Peer::Stage::Playing && !table.verdict()) {
        if (peer()->stage() == Peer::Stage::Ended)
            return {tr("The game cannot go on"),
                    NetworkText::farewell(*peer()),
                    Card::Tone::Warning,
                    {leave}};
        if (peer()->isAbandoned()) {
            Message absence{tr("%1 has not come back").arg(opponent),
                            tr("You can go on waiting, or call the game off."),
                            Card::Tone::Warning,
                            {{tr("Call It Off"), leave.run}},
                            true};
            if (peer()->canClaimWin()) {
                absence.text = tr("You can go on waiting, claim the win, or call the game off.");
                absence.choices.insert(absence.choices.begin(),
                                       {tr("Claim the Win"), [this] { peer()->claimWin(); }});
            }
            return absence;
        }
        static_assert(Peer::longestAbsence == std::chrono::minutes(1));
        return {tr("Reconnecting…"),
                NetworkText::farewell(*peer()) + u'\n'
                    + tr("The clock is stopped until %1 is back. After a minute you may end the "
                         "game without a loss.")
                          .arg(opponent),
                Card::Tone::Warning,
                {leave},
                true};
    }
    const auto &open = table.openProposal();
    if (open && open->by != peer()->side() && peer()->stage() == Peer::Stage::Playing)
        return question(open->proposal);
    if (open && !table.verdict())
        game.text.clear();
    if (open)
        addLine(game, tr("Waiting for %1 to answer…").arg(opponent));
    if (table.declinedProposal() && table.declinedProposal()->by == peer()->side())
        addLine(game, tr("%1 declined.").arg(opponent));
    return table.verdict() ? afterTheGame(std::move(game)) : game;
}

Message MatchPage::question(Proposal proposal)
{
    const std::array questions{tr("%1 asks to take a move back."), tr("%1 offers a draw."),
                               tr("%1 would like a rematch.")};
    return {tr("Do you agree?"),
            questions[static_cast<std::size_t>(proposal)].arg(NetworkText::opponent(*peer())),
            Card::Tone::Accent,
            {{tr("Accept"), [this] { submit(Answer{true}); }},
             {tr("Decline"), [this] { submit(Answer{false}); }}},
            true};
}

Message MatchPage::afterTheGame(Message result)
{
    if (peer()->farewell() && peer()->farewell()->reason == Reason::Abandoned)
        result.text.clear(); // The table has it as a resignation.
    if (peer()->stage() != Peer::Stage::Playing)
        addLine(result, NetworkText::farewell(*peer()));
    if (mayPropose(Proposal::Rematch))
        result.choices.insert(result.choices.begin(),
                              {tr("Rematch"), [this] { submit(Propose{Proposal::Rematch}); }});
    result.choices.push_back({tr("Leave"), [this] { emit requested(Command::Home); }});
    return result;
}

} // namespace lian
