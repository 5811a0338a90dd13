#include "play/LocalLink.h"

#include "link/Scoring.h"

using namespace lian::link;
using namespace std::chrono_literals;

namespace lian {

/// One action. Its step is its place in the undo stack.
class LocalLink::Play : public QUndoCommand
{
public:
    Play(LocalLink &game, Action action)
        : m_owner(game)
        , m_action(std::move(action))
    {
        // In the order of the variant. They are translated when shown, as the language may change.
        constexpr std::array names{QT_TRANSLATE_NOOP("lian::LocalLink", "Hint"),
                                   QT_TRANSLATE_NOOP("lian::LocalLink", "Pair"),
                                   QT_TRANSLATE_NOOP("lian::LocalLink", "Bomb"),
                                   QT_TRANSLATE_NOOP("lian::LocalLink", "Shuffle")};
        setText(names[m_action.index()]);
    }

    const Action &action() const { return m_action; }
    const Effects &effects() const { return m_effects; }

    void redo() override
    {
        m_effects = *m_owner.m_match.apply(m_owner.seat(), m_action, m_owner.clock());
    }
    void undo() override { m_owner.m_match.rewind(m_owner.m_match.step() - 1, m_owner.clock()); }

private:
    LocalLink &m_owner;
    Action m_action;
    Effects m_effects;
};

LocalLink::LocalLink(TimeSource now, SolverBudget budget)
    : m_budget(budget)
    , m_clock(std::move(now), 1s)
{
    m_solutionPace.setInterval(450ms);
    connect(&m_solutionPace, &QTimer::timeout, this, &LocalLink::showNextMove);
    connect(&m_clock, &Stopwatch::ticked, this, &LocalLink::checkClock);
}

void LocalLink::start(const LinkRecipe &recipe)
{
    m_dealer.run([recipe](const std::stop_token &) { return dealGame(recipe); },
                 [this](const Result<LinkGame, DealError> &game) {
                     if (game)
                         load({*game}, false);
                     else
                         emit dealFailed(game.error());
                 });
}

void LocalLink::restart()
{
    // The game stays assisted: what was learnt with help about this deal is still known.
    load({m_game}, false);
}

void LocalLink::markAssisted()
{
    m_game.isAssisted = !isMarathon(); // Its hints are earned.
    emit progressed();
}

void LocalLink::makeGentle()
{
    if (m_game.recipe.isGentle || status() == Status::Over || !hasGame())
        return;
    SavedLink saved = snapshot();
    saved.game.recipe.isGentle = true;
    // Its result is ranked with games that were played against the clock.
    if (saved.game.recipe.mode == LinkMode::Classic && timeLeft())
        saved.game.isAssisted = true;
    const bool wasPaused = m_isPaused;
    load(saved, true);
    setPaused(wasPaused);
}

void LocalLink::load(const SavedLink &saved, bool paused)
{
    const LinkRecipe &next = saved.game.recipe;
    if (!paused && isInProgress() && next.level > 0 && next.level == m_game.recipe.level)
        emit failed();
    emit leaving();
    m_undoStack.clear();
    m_analyses.clear();
    m_game = saved.game;
    m_match = saved.start();
    m_clock.setRunning(false);
    m_clock.setElapsed(saved.playTime);
    for (const Action &action : saved.actions)
        m_undoStack.push(new Play(*this, action));
    m_isPaused = paused;
    goTo(saved.current);
    if (!paused)
        emit started();
}

SavedLink LocalLink::snapshot() const
{
    SavedLink saved{m_game, {}, m_match.step(), playTime(), m_match.timeGained()};
    for (int step = 0; step < m_undoStack.count(); ++step)
        saved.actions.push_back(actionAt(step));
    return saved;
}

QString LocalLink::nameOf(Seat seat) const
{
    return tr("Player %1").arg(indexOf(seat) + 1);
}

int LocalLink::score() const
{
    return m_game.recipe.run.value_or(Marathon()).score + LinkController::score() + timeBonus();
}

Marathon LocalLink::runAfterThisBoard() const
{
    Marathon next =
        m_game.recipe.run->next(state().items(), state().score() + timeBonus(), playTime());
    next.isAssisted = next.isAssisted || m_game.recipe.isGentle;
    return next;
}

Status LocalLink::status() const
{
    return m_isPaused && !outcome() ? Status::Paused : LinkController::status();
}

std::optional<Solvability> LocalLink::solvability() const
{
    const auto found = m_analyses.find(m_match.step());
    return found == m_analyses.end() ? std::nullopt : std::optional(found->second.solvability);
}

std::optional<Move> LocalLink::hint() const
{
    return m_activity == Activity::ShowingHint ? m_analyses.at(m_match.step()).hint : std::nullopt;
}

std::optional<Move> LocalLink::suggestion() const
{
    if (!takesClicks() || m_activity != Activity::Choosing)
        return std::nullopt;
    if (!m_lesson && m_isNudging && solvability() == Solvability::Solvable)
        return m_analyses.at(m_match.step()).hint;
    return m_lesson;
}

std::optional<std::chrono::seconds> LocalLink::par() const
{
    if (m_game.recipe.mode != LinkMode::Journey || m_game.recipe.isGentle)
        return std::nullopt;
    return std::chrono::seconds(parSeconds(m_game.recipe.layout));
}

int LocalLink::stars() const
{
    return starsFor(m_game.isAssisted, !par() || playTime() <= par());
}

bool LocalLink::canHint() const
{
    return takesClicks() && !isDeadEnd() && state().items().hints > 0 && state().hasPairsForGoal(0)
           && m_activity != Activity::SeekingHint && m_activity != Activity::ShowingHint;
}

bool LocalLink::canShuffle() const
{
    return takesClicks() && m_match.isSolo() && state().items().shuffles > 0
           && m_activity != Activity::Shuffling;
}

void LocalLink::activate(Point cell)
{
    checkClock();
    if (!takesClicks() || !state().board().hasTileAt(cell))
        return;
    if (isAiming()) {
        if (!state().board()[cell].isKey())
            play(bombOn(state().board(), cell));
        return;
    }
    if (isShowingSolution())
        setActivity(Activity::Choosing);
    LinkController::activate(cell);
}

void LocalLink::dismiss()
{
    clearMarks();
    // A hint has been paid for, so it stays until the board changes.
    setActivity(m_activity == Activity::ShowingHint ? m_activity : Activity::Choosing);
}

void LocalLink::undo()
{
    if (!canUndo())
        return;
    m_game.isAssisted = true;
    goTo(*m_match.stepBeforeLastMove());
}

void LocalLink::redo()
{
    if (canRedo())
        goTo(*nextMove() + 1);
}

void LocalLink::requestHint()
{
    if (canHint())
        setActivity(Activity::SeekingHint);
}

void LocalLink::shuffle()
{
    if (!canShuffle())
        return;
    setActivity(Activity::Shuffling);
    m_errands.run([state = state()](const std::stop_token &) { return state.nextShuffle(); },
                  [this](const std::optional<Deal> &deal) {
                      deal ? play(Shuffle{*deal}) : setActivity(Activity::ToldNoShuffle);
                  });
}

void LocalLink::toggleBomb()
{
    if (!canBomb())
        return;
    clearMarks();
    setActivity(isAiming() ? Activity::Choosing : Activity::AimingBomb);
}

void LocalLink::toggleSolution()
{
    if (!canShowSolution())
        return;
    clearMarks();
    const bool isOn = m_activity == Activity::SeekingSolution || isShowingSolution();
    setActivity(isOn ? Activity::Choosing : Activity::SeekingSolution);
}

void LocalLink::showNextMove()
{
    if (takesClicks() && isShowingSolution() && solvability() == Solvability::Solvable)
        play(Pair{*m_analyses.at(m_match.step()).hint, playTime()});
}

void LocalLink::goBackToWinnable()
{
    if (!canUndo())
        return;
    std::vector<PastPosition> past;
    for (int step = 0; step < m_match.step(); ++step) {
        past.push_back({m_match.stateAt(step)});
        if (m_analyses.contains(step))
            past.back().solvability = m_analyses.at(step).solvability;
    }
    setActivity(Activity::SeekingWayBack);
    m_errands.run([past = std::move(past), budget = m_budget](
                      const std::stop_token &stop) { return lastWinnable(past, budget, stop); },
                  [this](int step) {
                      m_game.isAssisted = true;
                      goTo(step);
                  });
}

void LocalLink::setPaused(bool paused)
{
    if (paused == m_isPaused || status() == Status::Over)
        return;
    m_isPaused = paused;
    if (!paused)
        analyse();
    dismiss();
    emit progressed();
}

void LocalLink::checkClock()
{
    if (takesClicks() && m_match.isOverdue(seat(), clock())) {
        m_activity = Activity::Choosing;
        emit happened(m_match.timeUp(clock()));
        onStepChanged();
        emit failed();
    }
    if (m_game.recipe.isGentle && !m_isNudging && clock() - m_lastStepAt >= nudgeAfter) {
        m_isNudging = true;
        if (solvability() == Solvability::Unsolvable && m_match.isSolo()
            && m_activity == Activity::Choosing)
            m_activity = Activity::ToldLost;
        publish();
    }
    emit clockChanged();
}

void LocalLink::play(const Action &action)
{
    const int from = m_match.step();
    m_analyses.erase(m_analyses.upper_bound(from), m_analyses.end());
    auto *command = new Play(*this, action);
    m_undoStack.push(command);

    Effects effects = command->effects();
    if (std::holds_alternative<Hint>(action)) {
        m_analyses[from + 1] = m_analyses.at(from);
        m_activity = Activity::ShowingHint;
    } else if (isShowingSolution()) {
        std::erase_if(effects, [](const Effect &effect) { return effect.is(Effect::Kind::Ended); });
    } else {
        m_activity = isMarathon() && std::holds_alternative<Shuffle>(action)
                         ? Activity::ToldLifeSpent
                         : Activity::Choosing;
    }
    emit happened(effects);
    onStepChanged();
    if (contains(effects, Effect::Kind::Ended))
        state().isWon() ? emit won() : emit failed();
}

void LocalLink::goTo(int step)
{
    m_undoStack.setIndex(step);
    m_activity = Activity::Choosing;
    emit jumped();
    onStepChanged();
}

void LocalLink::onStepChanged()
{
    m_errands.cancel();
    clearMarks();
    m_lastStepAt = clock();
    m_isNudging = false;
    const int pairsDone = m_game.deal.board.tileCount() / 2 - state().pairsLeft();
    m_lesson = m_game.recipe.level == 1 && pairsDone < lessonPairs
                   ? safePairWithTurns(state(), pairsDone)
                   : std::nullopt;
    analyse();
    publish();
    emit progressed();
}

void LocalLink::setActivity(Activity activity)
{
    m_errands.cancel();
    m_activity = activity;
    answerRequest();
    publish();
}

void LocalLink::analyse()
{
    m_analyst.cancel();
    if (solvability()) {
        m_match.adoptSolution(m_analyses.at(m_match.step()).solution);
    } else if (takesClicks()) {
        m_analyst.run(
            [state = state(), budget = m_budget](const std::stop_token &stop) {
                return analysePosition(state, budget, stop);
            },
            [this](const Analysis &analysis) {
                m_analyses[m_match.step()] = analysis;
                m_match.adoptSolution(analysis.solution);
                answerRequest();
                publish();
            });
    }
}

/// Answers a request for a hint or the solution, if the solver has finished.
void LocalLink::answerRequest()
{
    const bool wantsHint = m_activity == Activity::SeekingHint;
    if (!solvability() || (!wantsHint && m_activity != Activity::SeekingSolution))
        return;
    if (solvability() == Solvability::Unknown) {
        m_activity = Activity::ToldUnsure;
        return;
    }
    if (solvability() == Solvability::Unsolvable)
        m_activity = Activity::ToldLost;
    else if (wantsHint)
        play(Hint{});
    else
        m_activity = Activity::ShowingSolution;
    // That a board cannot be cleared says little about another goal.
    if (m_activity != Activity::ToldLost || state().goal() == Goal())
        markAssisted();
}

void LocalLink::publish()
{
    const bool isShowing = takesClicks() && isShowingSolution();
    m_clock.setRunning(takesClicks() && !isShowing && !isDeadEnd());
    if (!isShowing)
        m_solutionPace.stop();
    else if (!m_solutionPace.isActive())
        m_solutionPace.start();
    if (isMarathon() && isDeadEnd() && m_activity == Activity::Choosing)
        shuffle();
    emit changed();
}

const Action &LocalLink::actionAt(int step) const
{
    return static_cast<const Play *>(m_undoStack.command(step))->action();
}

QString LocalLink::nameAt(int step) const
{
    return tr(qPrintable(m_undoStack.text(step)));
}

std::optional<int> LocalLink::nextMove() const
{
    for (int step = m_match.step(); step < m_undoStack.count(); ++step) {
        if (!std::holds_alternative<Hint>(actionAt(step)))
            return step;
    }
    return std::nullopt;
}

} // namespace lian
