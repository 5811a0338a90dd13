#include "play/GomokuController.h"

#include "core/Names.h"

using namespace lian::gomoku;
using namespace std::chrono;

namespace lian {

GomokuController::GomokuController(PlayerFactory makePlayer, std::unique_ptr<Player> adviser,
                                   TimeSource now, QObject *parent)
    : QObject(parent)
    , m_makePlayer(std::move(makePlayer))
    , m_adviser(std::move(adviser))
    , m_thinkingTime(std::move(now))
{
    seatPlayers();
    connect(&m_thinkingTime, &Stopwatch::ticked, this, &GomokuController::checkClocks);
    connect(m_adviser.get(), &Player::acted, this, [this](Revision revision, const Action &action) {
        if (revision != m_revision)
            return;
        m_isSeekingHint = false;
        m_hint = action;
        ++m_game.hintsUsed;
        emit changed();
    });
}

void GomokuController::start(const GomokuOptions &options, std::uint64_t seed)
{
    startFrom(GameState(options.rules), options, seed);
}

void GomokuController::startFrom(const GameState &position, GomokuOptions options,
                                 std::uint64_t seed)
{
    options.rules = position.rules();
    const ClockTimes times{options.clock, options.clock};
    SavedGomoku saved{{options, seed},
                      {{NodeId::Root, GameState(options.rules, position.start()), times}}};
    for (const Move move : position.moves()) {
        const GomokuStep &last = saved.steps.back();
        saved.steps.push_back({saved.game.tree.follow(last.node, actionFor(move)),
                               *last.state.after(actionFor(move)), times});
    }
    saved.current = saved.game.givenMoves = static_cast<int>(position.moves().size());
    load(std::move(saved), false);
}

void GomokuController::restart(std::uint64_t seed)
{
    startFrom(m_history.at(m_game.givenMoves).state, options(), seed);
}

void GomokuController::restore(SavedGomoku saved)
{
    load(std::move(saved), true);
}

void GomokuController::load(SavedGomoku saved, bool paused)
{
    m_game = std::move(saved.game);
    m_history.reset(std::move(saved.steps), saved.current);
    m_thinkingTime.setElapsed(saved.thinkingTime);
    m_random = Random(m_game.seed + static_cast<std::uint64_t>(m_game.tree.size()));
    m_isPaused = paused;
    seatPlayers();
    retry();
}

void GomokuController::seatPlayers()
{
    for (const Seat seat : allValues<Seat>()) {
        m_players[seat] = m_makePlayer(options().players[seat], options());
        const Player *player = m_players[seat].get();
        connect(player, &Player::acted, this, &GomokuController::onActed);
        connect(player, &Player::failed, this, &GomokuController::onFailed);
        connect(player, &Player::takeBackApproved, this,
                [this, seat](Revision revision) { onTakeBackApproved(opposite(seat), revision); });
    }
}

SavedGomoku GomokuController::snapshot() const
{
    return {m_game, m_history.steps(), m_history.index(), m_thinkingTime.elapsed()};
}

Status GomokuController::status() const
{
    if (state().isOver())
        return Status::Over;
    return m_isPaused ? Status::Paused : Status::Playing;
}

bool GomokuController::isInProgress() const
{
    return !state().isOver() && m_history.lastIndex() > m_game.givenMoves;
}

bool GomokuController::awaitsInput() const
{
    return status() == Status::Playing && isAtScreen(state().seatToAct());
}

milliseconds GomokuController::timeLeft(Seat seat) const
{
    const milliseconds spent = seat == state().seatToAct() ? m_thinkingTime.elapsed() : 0ms;
    return std::max(m_history.current().timesLeft[seat] - spent, 0ms);
}

std::optional<int> GomokuController::takeBacksLeft() const
{
    return lian::takeBacksLeft(options().takeBacks, m_game.takeBacksUsed);
}

bool GomokuController::canTakeBack() const
{
    return status() != Status::Paused && takeBacksLeft() != 0 && lastDecisionAtScreen();
}

bool GomokuController::canRedo() const
{
    return status() == Status::Playing && m_history.index() < m_history.lastIndex();
}

bool GomokuController::canResign() const
{
    return status() == Status::Playing && m_history.index() > m_game.givenMoves
           && (isAtScreen(Seat::First) || isAtScreen(Seat::Second));
}

void GomokuController::submit(const Action &action)
{
    if (!awaitsInput())
        return;
    if (const auto *place = std::get_if<Place>(&action)) {
        if (const auto foul = state().foulAt(place->point)) {
            emit foulDeclined(place->point, *foul);
            return;
        }
    }
    m_players[state().seatToAct()]->takeInput(action);
}

void GomokuController::takeBack()
{
    if (!canTakeBack())
        return;
    const Seat asker = m_history.at(*lastDecisionAtScreen()).state.seatToAct();
    m_players[opposite(asker)]->proposeTakeBack(m_revision);
}

void GomokuController::onTakeBackApproved(Seat asker, Revision revision)
{
    const std::optional<int> step = lastStepWhere([&](Seat seat) { return seat == asker; });
    if (revision != m_revision || !step)
        return;
    ++m_game.takeBacksUsed;
    goTo(*step);
}

void GomokuController::redo()
{
    if (!canRedo())
        return;
    int step = m_history.index() + 1;
    while (step < m_history.lastIndex() && !isAtScreen(m_history.at(step).state.seatToAct()))
        ++step;
    goTo(step);
}

void GomokuController::requestHint()
{
    if (!canHint())
        return;
    m_isSeekingHint = true;
    emit changed();
    m_adviser->ask(nextTurn());
}

void GomokuController::resign()
{
    if (!canResign())
        return;
    const Seat toAct = state().seatToAct();
    const Seat seat = isAtScreen(toAct) ? toAct : opposite(toAct);
    apply(seat, Resign{seat});
}

void GomokuController::setPaused(bool paused)
{
    if (paused == m_isPaused || state().isOver())
        return;
    m_isPaused = paused;
    retry();
}

void GomokuController::retry()
{
    m_failure.clear();
    advance();
}

void GomokuController::substitute(const PlayerSpec &player)
{
    m_game.options.players[state().seatToAct()] = player;
    seatPlayers();
    retry();
}

void GomokuController::checkClocks()
{
    if (isOutOfTime())
        apply(state().seatToAct(), LoseOnTime{state().seatToAct()});
    else
        emit clocksChanged();
}

void GomokuController::onActed(Revision revision, const Action &action)
{
    if (revision != m_revision)
        return;
    const Seat seat = state().seatToAct();
    apply(seat, isOutOfTime() ? LoseOnTime{seat} : action);
}

void GomokuController::onFailed(Revision revision, const QString &reason)
{
    if (revision != m_revision)
        return;
    m_failure = reason;
    advance();
}

void GomokuController::apply(Seat seat, const Action &action)
{
    auto next = state().after(action);
    if (!next)
        return;

    ClockTimes times{timeLeft(Seat::First), timeLeft(Seat::Second)};
    if (options().hasClocks() && !next->isOver())
        times[seat] += options().increment;
    m_history.push({m_game.tree.follow(m_history.current().node, action), *std::move(next), times});
    m_thinkingTime.setElapsed(0ms);

    emit played(seat, action);
    if (state().isOver() && !std::exchange(m_game.isCounted, true))
        emit concluded();
    retry();
}

void GomokuController::goTo(int step)
{
    m_history.goTo(step);
    m_thinkingTime.setElapsed(0ms);
    retry();
}

/// The one loop: after every change, forget what was asked and ask whoever is to act now.
void GomokuController::advance()
{
    m_revision = Revision{static_cast<std::uint64_t>(m_revision) + 1};
    for (Player *player : {m_players.first.get(), m_players.second.get(), m_adviser.get()})
        player->cancel();
    m_isSeekingHint = false;
    m_hint.reset();

    const bool isLive = status() == Status::Playing && m_failure.isEmpty();
    m_thinkingTime.setRunning(isLive && options().hasClocks());
    if (isLive)
        m_players[state().seatToAct()]->ask(nextTurn());
    emit changed();
}

Turn GomokuController::nextTurn()
{
    Turn turn{m_revision, state(), m_random.next()};
    if (options().hasClocks()) {
        turn.timeLeft = timeLeft(state().seatToAct());
        turn.increment = options().increment;
    }
    return turn;
}

bool GomokuController::isOutOfTime() const
{
    return status() == Status::Playing && options().hasClocks()
           && timeLeft(state().seatToAct()) == 0ms;
}

bool GomokuController::isAtScreen(Seat seat) const
{
    return options().players[seat].isPerson();
}

std::optional<int> GomokuController::lastStepWhere(const std::function<bool(Seat)> &isToAct) const
{
    for (int step = m_history.index() - 1; step >= m_game.givenMoves; --step) {
        if (isToAct(m_history.at(step).state.seatToAct()))
            return step;
    }
    return std::nullopt;
}

std::optional<int> GomokuController::lastDecisionAtScreen() const
{
    return lastStepWhere([this](Seat seat) { return isAtScreen(seat); });
}

} // namespace lian
