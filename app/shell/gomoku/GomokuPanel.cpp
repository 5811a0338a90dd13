#include "shell/gomoku/GomokuPanel.h"

#include "core/Names.h"
#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/gomoku/PlayerCard.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/Table.h"

using namespace lian::gomoku;

namespace lian {

GomokuPanel::GomokuPanel(Services &services, GomokuController &game)
    : m_services(services)
    , m_game(game)
    , m_display(services)
    , m_heading(new HeadingCard)
    , m_playerCards{new PlayerCard, new PlayerCard}
    , m_moves(new Table)
    , m_moveList(m_moves->onCard())
{
    connect(view(), &GridView::cellActivated, this, &GomokuPanel::onPointActivated);
    connect(&game, &GomokuController::played, this, &GomokuPanel::onPlayed);
    connect(&game, &GomokuController::changed, this, [this] {
        m_declinedFoul.reset();
        view()->setPendingPoint({});
        emit changed();
    });
    connect(&game, &GomokuController::foulDeclined, this, [this](Point point, Foul foul) {
        m_declinedFoul = foul;
        m_display.showRefusal(point);
        emit changed();
    });
}

QList<QWidget *> GomokuPanel::cards() const
{
    return {m_heading, m_playerCards.first, m_playerCards.second};
}

void GomokuPanel::refresh()
{
    const GameState &state = m_game.state();
    const auto *hinted = m_game.hint() ? std::get_if<Place>(&*m_game.hint()) : nullptr;
    m_display.show(state, m_game.awaitsInput() && !state.isChoiceDue(),
                   {.hint = hinted ? Move(hinted->point) : Move()});
    view()->setVeiled(m_game.status() == Status::Paused);
    m_heading->setTexts(GomokuText::rules(state.rules()), Words::explain(state.rules().rule));
    refreshPlayers();
    refreshMoves();
}

void GomokuPanel::showClocks(const std::optional<ClockTimes> &times)
{
    for (const Seat seat : allValues<Seat>())
        m_playerCards[seat]->setTimeLeft(times ? std::optional((*times)[seat]) : std::nullopt);
    if (times && m_game.awaitsInput())
        m_lowTime.check((*times)[m_game.state().seatToAct()], m_services.sounds, view());
}

GomokuMessages GomokuPanel::messages() const
{
    return {m_game, m_services.records.records(), !m_services.settings->knowsGomoku,
            view()->pendingPoint().has_value(), m_declinedFoul};
}

ArchivedGame GomokuPanel::archived() const
{
    ArchivedGame game =
        ArchivedGame::of(m_game.options().players, m_game.game().tree, m_game.node(),
                         m_game.state(), QDateTime::currentDateTime());
    const auto nameOf = [](const PlayerSpec &player) {
        return (player.name.isEmpty() ? Words::name(player) : player.name).toStdString();
    };
    game.record.black = nameOf(game.black);
    game.record.white = nameOf(game.white);
    return game;
}

void GomokuPanel::onPointActivated(Point point)
{
    const GameState &state = m_game.state();
    if (!m_game.awaitsInput() || state.isChoiceDue() || !state.board().isFree(point))
        return;
    if (m_services.settings->confirmMoves && point != view()->pendingPoint()
        && !state.foulAt(point)) {
        view()->setPendingPoint(point);
        m_declinedFoul.reset();
        m_services.sounds.play(Sound::Select);
        emit changed();
    } else {
        m_game.submit(Place{point});
    }
}

void GomokuPanel::onPlayed(Seat seat, const Action &action)
{
    const GameState &state = m_game.state();
    Announcer::say(view(), GomokuText::report(state, seat, action));
    if (const auto *place = std::get_if<Place>(&action))
        m_display.showPlacement(place->point);
    if (!state.isOver())
        return;
    const std::optional<Seat> winner = state.outcome()->winner;
    const bool isHappy = winner && winner == m_game.options().solePerson().value_or(*winner);
    m_services.sounds.play(isHappy ? Sound::Win : Sound::Loss);
    m_services.settings.set(&Preferences::knowsGomoku, true);
}

void GomokuPanel::refreshPlayers()
{
    const GameState &state = m_game.state();
    const GomokuOptions &options = m_game.options();
    for (const Seat seat : allValues<Seat>()) {
        m_playerCards[seat]->setPlayer(
            GomokuText::areColoursSettled(state) ? state.colourOf(seat) : Stone::None,
            GomokuText::role(state, seat),
            seat == options.solePerson() ? tr("You") : Words::name(options.players[seat]),
            !state.isOver() && seat == state.seatToAct());
    }
}

void GomokuPanel::refreshMoves()
{
    const GameState &state = m_game.state();
    QList<QStringList> rows;
    for (std::size_t i = 0; i < state.moves().size(); ++i) {
        const bool isBlack = state.colourOfMove(i) == Stone::Black;
        if (isBlack || rows.isEmpty())
            rows.append(QStringList(2));
        rows.back()[isBlack ? 0 : 1] = QStringLiteral("%1.  %2").arg(i + 1).arg(
            GomokuText::move(state.moves()[i], state.rules().size));
    }
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setHeaderLabels({Words::name(Stone::Black), Words::name(Stone::White)});
    m_moves->setEmptyText(tr("The moves will be listed here."));
    m_moves->setRows(rows);
    m_moves->scrollToBottom();
}

} // namespace lian
