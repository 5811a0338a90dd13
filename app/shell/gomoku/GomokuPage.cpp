#include "shell/gomoku/GomokuPage.h"

#include "core/Names.h"
#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuMessages.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/gomoku/NewGomokuDialog.h"
#include "shell/gomoku/PlayerCard.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/Table.h"
#include "views/GomokuView.h"

using namespace lian::gomoku;

namespace lian {

GomokuPage::GomokuPage(Services &services)
    : GamePage(services)
    , m_session(services.folder, services.records, services.environment.now,
                services.environment.computersShortestTurn)
    , m_game(m_session.controller())
    , m_view(new GomokuView(m_model))
    , m_heading(new HeadingCard)
    , m_playerCards{new PlayerCard, new PlayerCard}
    , m_moves(new Table)
{
    layOut(m_view, {m_heading, m_playerCards.first, m_playerCards.second}, m_moves->onCard());
    bindCommands();

    connect(m_view, &GridView::cellActivated, this, &GomokuPage::onPointActivated);
    connect(m_view, &GridView::veilActivated, this, [this] { setPaused(false); });
    connect(&m_game, &GomokuController::played, this, &GomokuPage::onPlayed);
    connect(&m_game, &GomokuController::clocksChanged, this, &GomokuPage::refreshClocks);
    connect(&m_game, &GomokuController::changed, this, [this] {
        m_declinedFoul.reset();
        m_view->setPendingPoint({});
        refreshIfShown();
    });
    connect(&m_game, &GomokuController::foulDeclined, this,
            [this, &services](Point point, Foul foul) {
                m_declinedFoul = foul;
                m_view->showRefusal(point);
                services.sounds.play(Sound::Refusal);
                refreshIfShown();
            });
}

void GomokuPage::bindCommands()
{
    const auto restart = [this] { afterAsking([this] { start(m_game.options()); }); };
    const auto resign = [this] {
        Dialog::confirm(this, tr("Resign this game?"), tr("It will count as a loss."), tr("Resign"),
                        [this] { m_game.resign(); });
    };
    bind(Command::New, {[this] { chooseNewGame(); }});
    bind(Command::Restart, {restart, [this] { return m_game.game().tree.size() > 1; }});
    bind(Command::Undo, {.run = [this] { m_game.takeBack(); },
                         .isEnabled = [this] { return m_game.canTakeBack(); },
                         .usesLeft = [this] { return m_game.takeBacksLeft(); },
                         //: Gomoku has a word of its own for taking a move back.
                         .text = [] { return tr("&Undo"); }});
    bind(Command::Redo, {[this] { m_game.redo(); }, [this] { return m_game.canRedo(); }});
    bind(Command::Hint, {[this] { m_game.requestHint(); }, [this] { return m_game.canHint(); }});
    bind(Command::Pass, {[this] { m_game.submit(Pass{}); },
                         [this] { return m_game.awaitsInput() && m_game.state().canPass(); }});
    bind(Command::Resign, {resign, [this] { return m_game.canResign(); }});
}

QString GomokuPage::title() const
{
    return Words::joined(
        {Words::name(GameKind::Gomoku),
         status() == Status::Paused ? tr("Paused") : GomokuText::standing(m_game.state())});
}

std::vector<std::vector<Command>> GomokuPage::tools() const
{
    using enum Command;
    std::vector<Command> moves{Undo, Redo, Hint, Pass, Resign};
    if (m_game.options().rules.rule != Rule::Renju)
        std::erase(moves, Pass);
    return {{New, Restart, Pause}, moves};
}

QString GomokuPage::summary() const
{
    const GomokuOptions &options = isInProgress() ? m_game.options() : services().settings->gomoku;
    const auto &[first, second] = options.players;
    const PlayerSpec &opponent = first.isPerson() ? second : first;
    const auto moves = static_cast<int>(m_game.state().moves().size());
    return Words::joined({Words::name(options.rules.rule),
                          opponent.isPerson() ? tr("Two players") : Words::name(opponent),
                          isInProgress() ? tr("%n move(s)", nullptr, moves) : QString()});
}

void GomokuPage::chooseNewGame()
{
    auto *dialog = new NewGomokuDialog(services().settings, services().records.records(), window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startAndRemember(dialog->options()); });
    dialog->open();
}

void GomokuPage::startTwoPlayers()
{
    GomokuOptions options = services().settings->gomoku;
    options.players = {};
    afterAsking([this, options] { start(options); });
}

void GomokuPage::startWithLastOptions()
{
    start(services().settings->gomoku);
}

void GomokuPage::startAndRemember(const GomokuOptions &options)
{
    services().settings.set(&Preferences::gomoku, options);
    afterAsking([this, options] { start(options); });
}

void GomokuPage::start(const GomokuOptions &options)
{
    m_game.start(options, services().environment.newSeed());
    m_view->settle();
    emit raised();
}

void GomokuPage::onPointActivated(Point point)
{
    const GameState &state = m_game.state();
    if (!m_game.awaitsInput() || state.isChoiceDue() || !state.board().isFree(point))
        return;
    if (services().settings->confirmMoves && point != m_view->pendingPoint()
        && !state.foulAt(point)) {
        m_view->setPendingPoint(point);
        m_declinedFoul.reset();
        services().sounds.play(Sound::Select);
        refreshIfShown();
    } else {
        m_game.submit(Place{point});
    }
}

void GomokuPage::onPlayed(Seat seat, const Action &action)
{
    const GameState &state = m_game.state();
    Announcer::say(this, GomokuText::report(state, seat, action));
    if (const auto *place = std::get_if<Place>(&action)) {
        m_view->showPlacement(place->point);
        services().sounds.play(Sound::Stone);
    }
    if (!state.isOver())
        return;
    const std::optional<Seat> winner = state.outcome()->winner;
    const bool isHappy = winner && winner == m_game.options().solePerson().value_or(*winner);
    services().sounds.play(isHappy ? Sound::Win : Sound::Loss);
    services().settings.set(&Preferences::knowsGomoku, true);
}

void GomokuPage::refresh()
{
    const Rules &rules = m_game.options().rules;
    m_heading->setTexts(GomokuText::rules(rules), Words::explain(rules.rule));
    refreshBoard();
    refreshPlayers();
    refreshClocks();
    refreshMoves();

    const GomokuMessages messages{
        .game = m_game,
        .records = services().records.records(),
        .isFirstGame = !services().settings->knowsGomoku,
        .awaitsSecondClick = m_view->pendingPoint().has_value(),
        .declinedFoul = m_declinedFoul,
        .playAgain = [this] { start(m_game.options()); },
        .playWith = [this](const GomokuOptions &options) { startAndRemember(options); },
    };
    setMessage(status() == Status::Paused ? pausedMessage() : messages.current());
}

void GomokuPage::refreshBoard()
{
    const GameState &state = m_game.state();
    const auto *hinted = m_game.hint() ? std::get_if<Place>(&*m_game.hint()) : nullptr;
    m_model.setPosition(state, hinted ? Move(hinted->point) : Move());

    const Preferences &preferences = *services().settings;
    m_view->setAccessibleName(tr("Gomoku board"));
    m_view->setSkin(preferences.boardSkin);
    m_view->setAnimated(preferences.animations);
    m_view->setShowsNumbers(preferences.moveNumbers);
    m_view->setVeiled(status() == Status::Paused);
    m_view->setGhost(m_game.awaitsInput() && !state.isChoiceDue() ? state.colourToMove()
                                                                  : Stone::None);
    m_view->setWinningLine(state.isOver() ? state.outcome()->line : std::vector<Point>());
}

void GomokuPage::refreshPlayers()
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

void GomokuPage::refreshClocks()
{
    const bool hasClocks = m_game.options().hasClocks();
    for (const Seat seat : allValues<Seat>())
        m_playerCards[seat]->setTimeLeft(hasClocks ? std::optional(m_game.timeLeft(seat))
                                                   : std::nullopt);
    if (hasClocks && m_game.awaitsInput())
        m_lowTime.check(m_game.timeLeft(m_game.state().seatToAct()), services().sounds, this);
}

void GomokuPage::refreshMoves()
{
    QList<QStringList> rows;
    int number = 0;
    for (const Move move : m_game.state().moves()) {
        if (number % 2 == 0)
            rows.emplace_back();
        rows.back() << QStringLiteral("%1.  %2").arg(++number).arg(
            GomokuText::move(move, m_game.options().rules.size));
    }
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setHeaderLabels({Words::name(Stone::Black), Words::name(Stone::White)});
    m_moves->setEmptyText(tr("The moves will be listed here."));
    m_moves->setRows(rows);
    m_moves->scrollToBottom();
}

} // namespace lian
