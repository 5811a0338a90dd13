#include "study/ReviewController.h"

namespace lian {

using review::Review;

ReviewController::ReviewController(SharedEngine &shared, std::int64_t nodes, QObject *parent)
    : QObject(parent)
    , m_lease(shared)
    , m_nodes(nodes)
{
}

void ReviewController::start(Review review)
{
    m_review = std::move(review);
    m_story = storyOf(m_review, m_sight);
    proceed();
}

void ReviewController::clear()
{
    m_review = {};
    m_story.reset();
    cancel();
}

void ReviewController::cancel()
{
    m_isRunning = false;
    think();
    emit changed();
}

void ReviewController::proceed()
{
    m_isRunning = !m_review.isComplete();
    think();
    emit changed();
}

void ReviewController::suspend()
{
    m_isSuspended = true;
    think();
}

void ReviewController::resume()
{
    if (std::exchange(m_isSuspended, false))
        think();
}

void ReviewController::think()
{
    m_lease.cancel();
    if (!m_isRunning || m_isSuspended)
        return;
    m_lease.run(
        [before = m_review, nodes = m_nodes](search::Engine &engine, const std::stop_token &stop) {
            if (before.reviewedCount() == 0)
                engine.forget(); // So that one game always gets the same review.
            Review after = before;
            review::Judge judge(engine, nodes, stop);
            after.advance(judge);
            return after;
        },
        [this](const Review &advanced) {
            const bool isLast = advanced.isComplete();
            start(advanced);
            if (isLast)
                emit finished();
        });
}

} // namespace lian
