#pragma once

#include "players/EngineLease.h"
#include "review/Story.h"

namespace lian {

/// Runs a review in the background, one move at a time, from the last move to the first.
class ReviewController : public QObject
{
    Q_OBJECT

public:
    /// `nodes` is the size of a search; see review::Judge.
    explicit ReviewController(SharedEngine &shared,
                              std::int64_t nodes = review::Judge::defaultNodes,
                              QObject *parent = nullptr);

    void start(review::Review review);
    /// Forgets the review.
    void clear();

    /// What has been found so far, and so the progress. It has no moves if there is no review.
    const review::Review &results() const { return m_review; }
    /// Once the review is complete, if the game has one.
    const std::optional<review::Story> &story() const { return m_story; }
    /// The longest win that the player can be expected to see. It applies from the next result on.
    int sight() const { return m_sight; }
    void setSight(int sight) { m_sight = sight; }
    /// Started, and neither complete nor cancelled. It stays so while suspended.
    bool isRunning() const { return m_isRunning; }

public slots:
    /// Keeps the results so far.
    void cancel();
    /// Goes on after cancel().
    void proceed();
    void suspend();
    void resume();

signals:
    void changed();
    /// The last result has come.
    void finished();

private:
    void think();

    EngineLease m_lease;
    std::int64_t m_nodes;
    review::Review m_review;
    std::optional<review::Story> m_story;
    int m_sight = review::beginnersSight;
    bool m_isRunning = false;
    bool m_isSuspended = false;
};

} // namespace lian
