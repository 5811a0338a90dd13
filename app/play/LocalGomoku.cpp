#include "play/LocalGomoku.h"

#include "core/Names.h"

using namespace lian::gomoku;

namespace lian {

/// One action. Its step is its place in the undo stack.
class LocalGomoku::Play : public QUndoCommand
{
public:
    Play(LocalGomoku &game, const TimedAction &timed)
        : QUndoCommand(game.nameOf(timed.action))
        , m_owner(game)
        , m_timed(timed)
    {
    }

    const TimedAction &timed() const { return m_timed; }
    const Effects &effects() const { return m_effects; }

    void redo() override
    {
        m_effects = *m_owner.m_match.apply(m_timed.action, m_timed.at);
        m_owner.m_node = m_owner.m_game.tree.follow(m_owner.m_node, m_timed.action);
    }

    void undo() override
    {
        m_owner.m_match.undo();
        m_owner.m_node = m_owner.m_game.tree.parent(m_owner.m_node);
    }

private:
    LocalGomoku &m_owner;
    TimedAction m_timed;
    Effects m_effects;
};

LocalGomoku::LocalGomoku(PlayerFactory makePlayer, std::unique_ptr<Player> adviser, TimeSource now)
    : m_makePlayer(std::move(makePlayer))
    , m_adviser(std::move(adviser))
    , m_clock(std::move(now))
{
    connect(&m_clock, &Stopwatch::ticked, this, &LocalGomoku::checkClocks);
    connect(m_adviser.get(), &Player::acted, this, [this](Revision revision, const Action &action) {
        if (revision != m_revision)
            return;
        m_isSeekingHint = false;
        m_hint = action;
        ++m_game.hintsUsed;
        emit changed();
    });
}

void LocalGomoku::start(const GomokuOptions &options, std::uint64_t seed)
{
    startFrom(GameState(options.rules), options, seed);
}

void LocalGomoku::startFrom(const GameState &position, GomokuOptions options, std::uint64_t seed)
{
    options.rules = position.rules();
    load({{options, seed, position}}, false);
}

void LocalGomoku::load(const SavedGomoku &saved, bool paused)
{
    m_undoStack.clear();
    m_game = saved.game;
    m_match = m_game.start();
    m_node = NodeId::Root;
    for (const Move move : m_game.position.moves())
        m_node = m_game.tree.follow(m_node, actionFor(move));
    for (const TimedAction &timed : saved.actions)
        m_undoStack.push(new Play(*this, timed));
    m_undoStack.setIndex(saved.current);
    m_clock.setElapsed(m_match.steps().back().at + saved.thinkingTime);
    m_random = Random(m_game.seed + static_cast<std::uint64_t>(m_game.tree.size()));
    m_isPaused = paused;
    seatPlayers();
    retry();
}

void LocalGomoku::seatPlayers()
{
    for (const Seat seat : allValues<Seat>()) {
        m_players[seat] =
            isAtScreen(seat) ? nullptr : m_makePlayer(options().players[seat], options());
        if (const Player *player = m_players[seat].get()) {
            connect(player, &Player::acted, this, &LocalGomoku::onActed);
            connect(player, &Player::failed, this,
                    [this](Revision revision, const QString &reason) {
                        if (revision != m_revision)
                            return;
                        m_failure = reason;
                        advance();
                    });
        }
    }
}

SavedGomoku LocalGomoku::snapshot() const
{
    SavedGomoku saved{m_game, {}, m_undoStack.index(), clock() - m_match.steps().back().at};
    for (int step = 0; step < m_undoStack.count(); ++step)
        saved.actions.push_back(playAt(step));
    return saved;
}

Status LocalGomoku::status() const
{
    return m_isPaused && !state().isOver() ? Status::Paused : GomokuController::status();
}

std::optional<int> LocalGomoku::takeBacksLeft() const
{
    return lian::takeBacksLeft(options().takeBacks, m_game.takeBacksUsed);
}

bool LocalGomoku::canTakeBack() const
{
    return status() != Status::Paused && takeBacksLeft() != 0 && lastDecisionAtScreen();
}

bool LocalGomoku::canResign() const
{
    return status() == Status::Playing && m_undoStack.canUndo()
           && (isAtScreen(Seat::First) || isAtScreen(Seat::Second));
}

void LocalGomoku::takeBack()
{
    if (!canTakeBack())
        return;
    ++m_game.takeBacksUsed;
    goTo(*lastDecisionAtScreen());
}

void LocalGomoku::redo()
{
    if (!canRedo())
        return;
    do
        m_undoStack.redo();
    while (m_undoStack.canRedo() && !isAtScreen(state().seatToAct()));
    goTo(m_undoStack.index());
}

void LocalGomoku::requestHint()
{
    if (!canHint())
        return;
    m_isSeekingHint = true;
    emit changed();
    m_adviser->ask(nextPrompt());
}

void LocalGomoku::countHint()
{
    ++m_game.hintsUsed;
    emit changed();
}

void LocalGomoku::resign()
{
    const Seat toAct = state().seatToAct();
    if (canResign())
        play(Resign{isAtScreen(toAct) ? toAct : opposite(toAct)});
}

void LocalGomoku::setPaused(bool paused)
{
    if (paused == m_isPaused || state().isOver())
        return;
    m_isPaused = paused;
    retry();
}

void LocalGomoku::retry()
{
    m_failure.clear();
    advance();
}

void LocalGomoku::substitute(const PlayerSpec &player)
{
    m_game.options.players[state().seatToAct()] = player;
    seatPlayers();
    retry();
}

void LocalGomoku::checkClocks()
{
    if (const Seat seat = state().seatToAct(); !m_isPaused && m_match.isOverdue(seat, clock()))
        play(LoseOnTime{seat});
    else
        emit clocksChanged();
}

void LocalGomoku::onActed(Revision revision, const Action &action)
{
    if (const Seat seat = state().seatToAct(); revision == m_revision)
        play(m_match.isOverdue(seat, clock()) ? LoseOnTime{seat} : action);
}

void LocalGomoku::play(const Action &action)
{
    if (!state().after(action))
        return;
    auto *command = new Play(*this, {action, clock()});
    m_undoStack.push(command);
    emit happened(command->effects());
    if (state().isOver()) {
        emit ended();
        if (!std::exchange(m_game.isCounted, true))
            emit concluded();
    }
    retry();
}

void LocalGomoku::goTo(int step)
{
    m_undoStack.setIndex(step);
    m_clock.setElapsed(m_match.steps().back().at);
    retry();
}

/// After every change: forgets what was asked, and asks whoever is to act now.
void LocalGomoku::advance()
{
    m_revision = Revision{static_cast<std::uint64_t>(m_revision) + 1};
    for (Player *player : {m_players.first.get(), m_players.second.get(), m_adviser.get()}) {
        if (player)
            player->cancel();
    }
    m_isSeekingHint = false;
    m_hint.reset();

    const bool isLive = status() == Status::Playing && m_failure.isEmpty();
    m_clock.setRunning(isLive && options().hasClocks());
    if (isLive) {
        const Prompt prompt = nextPrompt();
        if (Player *player = m_players[state().seatToAct()].get())
            player->ask(prompt);
        else if (Player *waiter = m_players[opposite(state().seatToAct())].get())
            waiter->ponder(state());
    }
    emit changed();
}

Prompt LocalGomoku::nextPrompt()
{
    return {m_revision, state(), m_random.next(), timeLeft(state().seatToAct()),
            options().increment};
}

const TimedAction &LocalGomoku::playAt(int step) const
{
    return static_cast<const Play *>(m_undoStack.command(step))->timed();
}

std::optional<int> LocalGomoku::lastDecisionAtScreen() const
{
    const auto last = [this](Seat seat) {
        return isAtScreen(seat) ? m_match.lastDecision(seat) : std::nullopt;
    };
    return std::max(last(Seat::First), last(Seat::Second));
}

} // namespace lian
