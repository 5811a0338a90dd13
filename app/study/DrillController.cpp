#include "study/DrillController.h"

using namespace lian::gomoku;

namespace lian {

using review::Examiner;
using review::Goal;
using review::HintStep;
using review::Ruling;

DrillController::DrillController(SharedEngine &shared, std::int64_t nodes, QObject *parent)
    : QObject(parent)
    , m_lease(shared)
    , m_nodes(nodes)
{
}

void DrillController::start(Drill drill)
{
    m_drill = std::move(drill);
    const std::vector<Exercise> &all = m_drill.exercises;
    const auto unsolved = std::ranges::find(all, false, &Exercise::isSolved);
    m_index = unsolved == all.end() ? 0 : static_cast<int>(unsolved - all.begin());
    if (all.empty()) {
        m_try = {};
        enter(Status::Empty);
    } else {
        restart();
    }
}

int DrillController::solvedCount() const
{
    return static_cast<int>(std::ranges::count(m_drill.exercises, true, &Exercise::isSolved));
}

std::optional<int> DrillController::nextOpen() const
{
    for (int offset = 1; offset < count(); ++offset) {
        const int index = (m_index + offset) % count();
        const Exercise &other = m_drill.exercises[index];
        // A lesson is not finished until each step has been done.
        if (!other.isSolved && !other.isUnposed && (!other.attempt || m_drill.lesson))
            return index;
    }
    return std::nullopt;
}

bool DrillController::canHint() const
{
    return (m_status == Status::Solving || m_status == Status::Refused) && !isSeekingHint()
           && (!hint() || hint()->step != HintStep::Move);
}

bool DrillController::canShowAnswer() const
{
    return m_status >= Status::Solving && m_status != Status::Revealed;
}

void DrillController::goTo(int index)
{
    if (index < 0 || index >= count())
        return;
    m_index = index;
    m_try = {exercise().puzzle.position};
    enter(exercise().puzzle.solution.empty() ? Status::Posing : Status::Solving);
}

void DrillController::showAnswer()
{
    if (!canShowAnswer())
        return;
    const review::Puzzle &puzzle = exercise().puzzle;
    m_try = {.state = puzzle.position, .line = review::LineWalk(puzzle.position, puzzle.solution)};
    decide(Attempt::Failed);
    enter(Status::Revealed);
}

void DrillController::stepLine(int stones)
{
    if (!m_try.line)
        return;
    m_try.line->move(stones);
    emit changed();
}

void DrillController::play(Point point)
{
    if (m_status == Status::Refused) {
        if (point != m_try.point) // Else it is the second click of a double click.
            takeBack();
        return;
    }
    if (m_status != Status::Solving || !state().board().isFree(point))
        return;
    const review::Puzzle &puzzle = exercise().puzzle;
    if (puzzle.goal == Goal::Choose && std::ranges::count(puzzle.choices, point) == 0)
        return;
    const std::optional<Foul> foul = state().foulAt(point);
    if (foul && puzzle.goal != Goal::FindFoul) {
        emit foulDeclined(point, *foul);
        return;
    }
    m_try = {.state = state(),
             .beforeMove = state(),
             .point = point,
             .threat = review::threatAt(state(), point),
             .hint = hint()};
    if (!foul)
        place(point);
    enter(Status::Checking);
}

void DrillController::takeBack()
{
    if (m_status != Status::Refused)
        return;
    m_try = {.state = m_try.beforeMove, .hint = hint()};
    enter(Status::Solving);
}

void DrillController::requestHint()
{
    if (!canHint())
        return;
    takeBack();
    if (m_try.hint)
        m_try.hint->step = m_try.hint->step == HintStep::Idea ? HintStep::Area : HintStep::Move;
    else
        m_try.isSeekingHint = true;
    decide(Attempt::Helped);
    enter(Status::Solving);
}

void DrillController::suspend()
{
    m_isSuspended = true;
    think();
}

void DrillController::resume()
{
    if (std::exchange(m_isSuspended, false))
        think();
}

void DrillController::enter(Status status)
{
    m_status = status;
    think();
    emit changed();
}

template <typename Job, typename Done>
void DrillController::ask(const Job &job, Done done)
{
    m_lease.run(
        [job, nodes = m_nodes](search::Engine &engine, const std::stop_token &stop) {
            return job(Examiner(engine, nodes, stop));
        },
        std::move(done));
}

void DrillController::think()
{
    m_lease.cancel();
    if (m_isSuspended || m_status == Status::Empty)
        return;
    const review::Puzzle &puzzle = exercise().puzzle;
    if (m_status == Status::Posing) {
        ask([position = puzzle.position](Examiner examiner) { return examiner.pose(position); },
            std::bind_front(&DrillController::onPosed, this));
    } else if (m_status == Status::Checking) {
        ask([puzzle, before = m_try.beforeMove, point = *m_try.point](
                Examiner examiner) { return examiner.rule(puzzle, before, point); },
            std::bind_front(&DrillController::onRuling, this));
    } else if (m_try.isSeekingHint) {
        // In a lesson that asks for a point, the idea is the task itself.
        const HintStep step = needsSolver(puzzle.goal) ? HintStep::Idea : HintStep::Area;
        ask([puzzle, now = state()](Examiner examiner) { return examiner.advise(puzzle, now); },
            [this, step](Point move) {
                m_try.isSeekingHint = false;
                m_try.hint = {step, move};
                emit changed();
            });
    }
}

void DrillController::onPosed(const std::optional<review::Puzzle> &puzzle)
{
    if (puzzle)
        m_drill.exercises[m_index].puzzle = *puzzle;
    else
        m_drill.exercises[m_index].isUnposed = true;
    enter(puzzle ? Status::Solving : Status::Unposed);
}

void DrillController::onRuling(const Ruling &ruling)
{
    const bool repeatsMistake =
        m_try.point == exercise().played && exercise().puzzle.goal == Goal::Improve;
    if (ruling.kind == Ruling::Kind::Wrong || repeatsMistake) {
        if (!ruling.reply.empty())
            m_try.line.emplace(state(), ruling.reply);
        m_try.isLost = ruling.isLost;
        decide(Attempt::Failed);
        emit refused(*m_try.point);
        enter(Status::Refused);
        return;
    }
    m_try.hint.reset();
    if (ruling.kind == Ruling::Kind::GoesOn) {
        place(ruling.reply.front());
        // Where Black has nothing left but a foul, the defence itself ends the game.
        if (!state().isOver()) {
            enter(Status::Solving);
            return;
        }
    }
    decide(Attempt::Clean);
    m_drill.exercises[m_index].isSolved = true;
    emit solved();
    enter(Status::Solved);
}

void DrillController::place(Point point)
{
    const Stone colour = state().colourToMove();
    m_try.state = *state().after(Place{point});
    emit played(point, colour);
}

void DrillController::decide(Attempt attempt)
{
    std::optional<Attempt> &first = m_drill.exercises[m_index].attempt;
    if (first)
        return;
    first = attempt;
    emit attempted(attempt);
}

} // namespace lian
