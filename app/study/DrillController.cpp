#include "study/DrillController.h"

using namespace lian::gomoku;

namespace lian {

DrillController::DrillController(SharedEngine &shared, std::chrono::milliseconds refusalTime,
                                 QObject *parent)
    : QObject(parent)
    , m_lease(shared)
{
    m_refusalTimer.setSingleShot(true);
    m_refusalTimer.setInterval(refusalTime);
    connect(&m_refusalTimer, &QTimer::timeout, this, &DrillController::takeBack);
}

void DrillController::start(std::vector<Exercise> exercises)
{
    m_exercises = std::move(exercises);
    const auto unsolved = std::ranges::find(m_exercises, false, &Exercise::isSolved);
    m_index = unsolved == m_exercises.end() ? 0 : static_cast<int>(unsolved - m_exercises.begin());
    if (m_exercises.empty()) {
        m_attempt = {};
        enter(Status::Empty);
    } else {
        restart();
    }
}

int DrillController::solvedCount() const
{
    return static_cast<int>(std::ranges::count(m_exercises, true, &Exercise::isSolved));
}

std::vector<Point> DrillController::answer() const
{
    return m_status == Status::Revealed ? exercise().answer : std::vector<Point>();
}

void DrillController::goTo(int index)
{
    if (index < 0 || index >= count())
        return;
    m_index = index;
    m_attempt = {exercise().position};
    enter(Status::Solving);
}

void DrillController::showAnswer()
{
    if (m_status == Status::Empty)
        return;
    m_attempt = {.state = exercise().position};
    enter(Status::Revealed);
}

void DrillController::play(Point point)
{
    if (m_status == Status::Refused)
        takeBack();
    if (m_status != Status::Solving || !state().board().isFree(point))
        return;
    if (const auto foul = state().foulAt(point)) {
        emit foulDeclined(point, *foul);
        return;
    }
    m_attempt.beforeMove = state();
    m_attempt.refusedMove.reset();
    m_attempt.refutation.reset();
    m_attempt.hint.reset();
    m_attempt.isSeekingHint = false;
    place(point);

    if (!state().isOver())
        enter(Status::Checking);
    else if (state().outcome()->winner)
        accept();
    else
        refuse();
}

void DrillController::requestHint()
{
    if (!canHint())
        return;
    if (m_attempt.movesMade == 0)
        m_attempt.hint = exercise().answer.front();
    else
        m_attempt.isSeekingHint = true;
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
    if (status == Status::Refused)
        m_refusalTimer.start();
    else
        m_refusalTimer.stop();
    think();
    emit changed();
}

void DrillController::think()
{
    m_lease.cancel();
    if (m_isSuspended)
        return;
    if (m_status == Status::Checking)
        check();
    else if (m_attempt.isSeekingHint)
        seekHint();
}

void DrillController::check()
{
    if (!exercise().mistake) {
        m_lease.run(
            [position = state()](search::Engine &engine, const std::stop_token &stop) {
                return review::defend(engine, position, review::defenceNodes, stop);
            },
            std::bind_front(&DrillController::onDefence, this));
        return;
    }
    m_lease.run(
        [before = m_attempt.beforeMove, point = *state().moves().back(),
         mistake = *exercise().mistake](search::Engine &engine, const std::stop_token &stop) {
            return review::Judge(engine, review::Judge::defaultNodes, stop)
                .isGoodInstead(before, point, mistake);
        },
        [this](bool isGood) { isGood ? accept() : refuse(); });
}

void DrillController::seekHint()
{
    m_lease.run(
        [position = state()](search::Engine &engine, const std::stop_token &stop) {
            return engine.search(
                position, {.nodes = review::defenceNodes, .stop = stop, .seeksLongFours = true});
        },
        [this](const search::Analysis &analysis) {
            m_attempt.isSeekingHint = false;
            if (!analysis.lines.empty())
                m_attempt.hint = analysis.lines.front().moves.front();
            emit changed();
        });
}

void DrillController::onDefence(const review::Defence &defence)
{
    const auto reply = defence.line.empty() ? std::nullopt : std::optional(defence.line.front());
    if (!defence.isLost) {
        refuse(reply);
        return;
    }
    ++m_attempt.movesMade;
    place(*reply);
    enter(Status::Solving);
}

void DrillController::place(Point point)
{
    const Stone colour = state().colourToMove();
    m_attempt.state = *state().after(Place{point});
    emit played(point, colour);
}

void DrillController::accept()
{
    ++m_attempt.movesMade;
    m_exercises[m_index].isSolved = true;
    const Exercise done = exercise(); // A receiver may start another list.
    enter(Status::Solved);
    emit solved(done);
}

void DrillController::refuse(std::optional<Point> refutation)
{
    const Point point = *state().moves().back();
    m_attempt.refusedMove = point;
    m_attempt.refutation = refutation;
    enter(Status::Refused);
    emit refused(point);
}

void DrillController::takeBack()
{
    m_attempt.state = m_attempt.beforeMove;
    enter(Status::Solving);
}

} // namespace lian
