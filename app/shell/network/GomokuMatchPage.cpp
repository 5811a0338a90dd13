#include "shell/network/GomokuMatchPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"

using namespace lian::gomoku;
using lian::net::Proposal;

namespace lian {

GomokuMatchPage::GomokuMatchPage(Services &services)
    : MatchPage(services)
    , m_match(services.network)
    , m_game(m_match.controller())
    , m_panel(services, m_game)
{
    layOut(m_panel.view(), m_panel.cards(), m_panel.moveList());
    bind(Command::Undo,
         {.run = [this] { m_game.takeBack(); },
          .isEnabled = [this] { return mayPropose(Proposal::TakeBack); },
          .usesLeft =
              [this] {
                  return peer() ? peer()->table()->gomoku()->takeBacksLeft(peer()->side())
                                : std::nullopt;
              },
          //: Gomoku has a word of its own for taking a move back.
          .text = [] { return tr("&Undo"); }});
    bind(Command::OfferDraw, {[this] { submit(net::Propose{Proposal::Draw}); },
                              [this] { return mayPropose(Proposal::Draw); }});
    bind(Command::Pass, {[this] { m_game.submit(Pass{}); },
                         [this] { return m_game.awaitsInput() && m_game.state().canPass(); }});
    bind(Command::Review, {[this] { emit reviewRequested(m_panel.archived()); },
                           [this] { return m_game.state().isOver(); }});

    connect(&m_panel, &GomokuPanel::changed, this, &GomokuMatchPage::refreshIfShown);
    connect(&m_match, &net::NetworkGomoku::concluded, this, [this, &services] {
        services.archive.add(m_panel.archived(), services.environment.newSeed());
    });
    m_match.load();
}

QString GomokuMatchPage::title() const
{
    return Words::joined({Words::name(GameKind::Gomoku), GomokuText::standing(m_game.state())});
}

std::vector<std::vector<Command>> GomokuMatchPage::tools() const
{
    using enum Command;
    if (m_game.options().rules.rule == Rule::Renju)
        return {{Undo, Pass, OfferDraw, Resign}};
    return {{Undo, OfferDraw, Resign}};
}

void GomokuMatchPage::refresh()
{
    if (!peer())
        return;
    m_panel.refresh();
    refreshClocks();

    GomokuMessages messages = m_panel.messages();
    messages.review = [this] { emit requested(Command::Review); };
    setMessage(withMatchNews(messages.current()));
}

void GomokuMatchPage::refreshClocks()
{
    const net::GomokuTable &table = *peer()->table()->gomoku();
    const auto left = [&](Seat seat) {
        return table.timeLeft(table.sideOf(seat), peer()->clock());
    };
    m_panel.showClocks(left(Seat::First)
                           ? std::optional(ClockTimes{*left(Seat::First), *left(Seat::Second)})
                           : std::nullopt);
}

} // namespace lian
