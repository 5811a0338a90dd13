#include "play/LinkController.h"

#include "link/Scoring.h"
#include "play/Twins.h"

using namespace lian::link;
using namespace std::chrono;

namespace lian {

LinkController::LinkController(TimeSource now, SolverBudget budget, QObject *parent)
    : QObject(parent)
    , m_budget(budget)
    , m_playTime(std::move(now))
{
    m_solutionPace.setInterval(450ms);
    connect(&m_solutionPace, &QTimer::timeout, this, &LinkController::showNextMove);
    connect(&m_playTime, &Stopwatch::ticked, this, &LinkController::checkClock);
}

void LinkController::start(const LinkRecipe &recipe)
{
    m_dealer.run([recipe](const std::stop_token &) { return dealGame(recipe); },
                 [this](const Result<LinkGame, DealError> &game) {
                     if (!game) {
                         emit dealFailed(game.error());
                         return;
                     }
                     load({*game}, false);
                 });
}

void LinkController::restart()
{
    // What was learnt with help about this deal is still known.
    load({{m_game.recipe, m_game.deal, m_game.random, {}, m_game.isAssisted}}, false);
}

void LinkController::markAssisted()
{
    m_game.isAssisted = true;
    emit progressed();
}

void LinkController::restore(const SavedLink &saved)
{
    load(saved, true);
}

void LinkController::load(const SavedLink &saved, bool paused)
{
    m_game = saved.game;
    std::vector<Step> steps;
    for (GameState &state : saved.replay())
        steps.push_back(
            {std::move(state), steps.empty() ? LinkAction() : saved.actions[steps.size() - 1]});
    m_history.reset(std::move(steps));
    m_playTime.setElapsed(saved.playTime);
    m_isPaused = paused;
    m_isTimedOut = false;
    goTo(saved.current);
    if (!paused)
        emit started();
}

SavedLink LinkController::snapshot() const
{
    SavedLink saved{m_game, {}, m_history.index(), playTime()};
    for (int step = 1; step <= m_history.lastIndex(); ++step)
        saved.actions.push_back(m_history.at(step).action);
    return saved;
}

Status LinkController::status() const
{
    if (m_isTimedOut || state().isWon())
        return Status::Over;
    return m_isPaused ? Status::Paused : Status::Playing;
}

std::optional<Verdict> LinkController::verdict() const
{
    const std::optional<Analysis> &analysis = m_history.current().analysis;
    return analysis ? std::optional(analysis->verdict) : std::nullopt;
}

std::optional<Move> LinkController::hint() const
{
    return m_activity == Activity::ShowingHint ? m_history.current().analysis->hint : std::nullopt;
}

milliseconds LinkController::timeLeft() const
{
    return std::max(seconds(m_game.recipe.layout.seconds) + m_game.timeGained - playTime(), 0ms);
}

int LinkController::timeBonus() const
{
    const bool isEarned = state().isWon() && m_activity != Activity::ShowingSolution;
    return isEarned && m_game.isTimed() ? link::timeBonus(timeLeft().count()) : 0;
}

bool LinkController::canHint() const
{
    return isPlaying() && !m_isDeadEnd && state().items().hints > 0
           && m_activity != Activity::SeekingHint && m_activity != Activity::ShowingHint;
}

bool LinkController::canShuffle() const
{
    return isPlaying() && state().items().shuffles > 0 && m_activity != Activity::Shuffling;
}

void LinkController::activate(Point cell)
{
    checkClock();
    if (!isPlaying() || !state().board().hasTileAt(cell))
        return;
    if (m_activity == Activity::AimingBomb) {
        commit(BombAction{cell}, *state().afterBomb(cell));
        return;
    }
    if (m_activity == Activity::ShowingSolution)
        m_activity = Activity::Choosing;

    if (m_selection == cell) {
        m_selection.reset();
    } else if (m_selection && state().board()[*m_selection] == state().board()[cell]) {
        match({*m_selection, cell});
        return;
    } else {
        m_selection = cell;
        emit selected();
    }
    publish();
}

void LinkController::match(Move move)
{
    const MatchAction action{move, playTime()};
    if (auto turn = state().afterMatch(move, action.playTime.count())) {
        commit(action, *std::move(turn));
        return;
    }
    m_selection = move.second;
    publish();
    emit refused(move);
}

void LinkController::commit(const LinkAction &action, Turn turn)
{
    const Removal removal = removalOf(state(), turn);
    m_game.timeGained = std::max(m_game.timeGained, milliseconds(turn.state.timeGainedMs()));
    m_history.push({std::move(turn.state), action});
    if (m_activity != Activity::ShowingSolution)
        m_activity = Activity::Choosing;
    emit removed(removal);
    onBoardChanged();
    if (state().isWon() && m_activity != Activity::ShowingSolution)
        emit won();
}

void LinkController::showTwins(Point cell)
{
    if (!isPlaying())
        return;
    m_twins = toggledTwins(state().board(), m_twins, cell);
    publish();
}

void LinkController::dismiss()
{
    m_selection.reset();
    m_twins.clear();
    // A hint has been paid for, so it stays until the board changes.
    setActivity(m_activity == Activity::ShowingHint ? m_activity : Activity::Choosing);
}

void LinkController::undo()
{
    if (!canUndo())
        return;
    m_game.isAssisted = true;
    goTo(*stepBeforeLastMove());
}

void LinkController::redo()
{
    if (canRedo())
        goTo(*stepAfterNextMove());
}

void LinkController::requestHint()
{
    if (canHint())
        setActivity(Activity::SeekingHint);
}

void LinkController::shuffle()
{
    if (!canShuffle())
        return;
    setActivity(Activity::Shuffling);
    m_errands.run([state = state()](const std::stop_token &) { return state.nextShuffle(); },
                  [this](const std::optional<Deal> &deal) {
                      if (!deal) {
                          setActivity(Activity::ToldNoShuffle);
                          return;
                      }
                      m_history.push({*state().afterShuffle(*deal), ShuffleAction{*deal}});
                      m_activity = Activity::Choosing;
                      emit shuffled();
                      onBoardChanged();
                  });
}

void LinkController::toggleBomb()
{
    if (!canBomb())
        return;
    m_selection.reset();
    setActivity(m_activity == Activity::AimingBomb ? Activity::Choosing : Activity::AimingBomb);
}

void LinkController::toggleSolution()
{
    if (!canShowSolution())
        return;
    m_selection.reset();
    const bool isOn =
        m_activity == Activity::SeekingSolution || m_activity == Activity::ShowingSolution;
    setActivity(isOn ? Activity::Choosing : Activity::SeekingSolution);
}

void LinkController::showNextMove()
{
    if (isPlaying() && m_activity == Activity::ShowingSolution && verdict() == Verdict::Solvable)
        match(*m_history.current().analysis->hint);
}

void LinkController::goBackToWinnable()
{
    if (!canUndo())
        return;
    std::vector<PastPosition> past;
    for (int step = 0; step < m_history.index(); ++step) {
        const auto &[state, action, analysis] = m_history.at(step);
        past.push_back({state, analysis ? std::optional(analysis->verdict) : std::nullopt});
    }
    setActivity(Activity::SeekingWayBack);
    m_errands.run([past = std::move(past), budget = m_budget](
                      const std::stop_token &stop) { return lastWinnable(past, budget, stop); },
                  [this](int step) {
                      m_game.isAssisted = true;
                      goTo(step);
                  });
}

void LinkController::setPaused(bool paused)
{
    if (paused == m_isPaused || status() == Status::Over)
        return;
    m_isPaused = paused;
    if (!paused)
        analyse();
    dismiss();
    emit progressed();
}

void LinkController::checkClock()
{
    if (isPlaying() && m_game.isTimed() && timeLeft() == 0ms) {
        m_isTimedOut = true;
        m_activity = Activity::Choosing;
        dismiss();
        emit progressed();
        emit timedOut();
    }
    emit clockChanged();
}

void LinkController::goTo(int step)
{
    m_history.goTo(step);
    m_activity = Activity::Choosing;
    emit jumped();
    onBoardChanged();
}

void LinkController::onBoardChanged()
{
    m_errands.cancel();
    m_selection.reset();
    m_twins.clear();
    m_isDeadEnd = state().isDeadEnd();
    analyse();
    publish();
    emit progressed();
}

void LinkController::setActivity(Activity activity)
{
    m_errands.cancel();
    m_activity = activity;
    answerRequest();
    publish();
}

void LinkController::analyse()
{
    m_analyst.cancel();
    if (verdict() || !isPlaying())
        return;
    m_analyst.run([state = state(), budget = m_budget](
                      const std::stop_token &stop) { return analysePosition(state, budget, stop); },
                  [this](const Analysis &analysis) {
                      m_history.amend().state.adoptSolution(analysis.solution);
                      m_history.amend().analysis = analysis;
                      answerRequest();
                      publish();
                  });
}

/// Once the solver has spoken, answers a request for a hint or the solution.
void LinkController::answerRequest()
{
    const bool wantsHint = m_activity == Activity::SeekingHint;
    if (!verdict() || (!wantsHint && m_activity != Activity::SeekingSolution))
        return;
    if (verdict() == Verdict::Unknown) {
        m_activity = Activity::ToldUnsure;
        return;
    }
    m_game.isAssisted = true;
    if (verdict() == Verdict::Unsolvable) {
        m_activity = Activity::ToldLost;
    } else if (wantsHint) {
        m_history.push({*state().afterHint(), HintAction(), m_history.current().analysis});
        m_selection.reset();
        m_twins.clear();
        m_activity = Activity::ShowingHint;
        emit hinted();
    } else {
        m_activity = Activity::ShowingSolution;
    }
    emit progressed();
}

void LinkController::publish()
{
    const bool isShowing = isPlaying() && m_activity == Activity::ShowingSolution;
    // At a dead end the player is reading what can be done, so the clock waits.
    m_playTime.setRunning(isPlaying() && !isShowing && !m_isDeadEnd);
    if (!isShowing)
        m_solutionPace.stop();
    else if (!m_solutionPace.isActive())
        m_solutionPace.start();
    emit changed();
}

/// A hint is a step, so that Undo gives it back along with a move, but Undo never stops at one.
bool LinkController::isMove(int step) const
{
    return !std::holds_alternative<HintAction>(m_history.at(step).action);
}

std::optional<int> LinkController::stepBeforeLastMove() const
{
    for (int step = m_history.index(); step > 0; --step) {
        if (isMove(step))
            return step - 1;
    }
    return std::nullopt;
}

std::optional<int> LinkController::stepAfterNextMove() const
{
    for (int step = m_history.index() + 1; step <= m_history.lastIndex(); ++step) {
        if (isMove(step))
            return step;
    }
    return std::nullopt;
}

} // namespace lian
