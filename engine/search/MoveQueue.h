#pragma once

#include "search/Claims.h"
#include "search/Margins.h"
#include "search/Position.h"

#include <optional>
#include <vector>

namespace lian::search {

/// A move to be searched, with the reduction that its place in the node's order has earned it.
struct QueuedMove
{
    Cell cell;
    Depth reduction;
};

/// Shares out a node's moves among the threads that reach it (the ABDADA scheme). Each searches the
/// first move, since the others need its score. A later move that another thread is in is put off
/// to the end, when the table usually has its result.
class MoveQueue
{
public:
    /// With no claims, the moves keep their order.
    MoveQueue(const Position &position, Claims *claims)
        : m_position(position)
        , m_claims(claims)
    {
    }
    MoveQueue(const MoveQueue &) = delete;
    MoveQueue &operator=(const MoveQueue &) = delete;
    ~MoveQueue() { release(); }

    /// The move to search now, which is claimed until the next call. `source` is given the number
    /// of moves that it has supplied, and returns one more, if there is one.
    /// Precondition: the position is as it was when the queue was made.
    template <typename Source>
    std::optional<QueuedMove> next(const Source &source)
    {
        release();
        while (!m_isSourceEmpty) {
            const std::optional<QueuedMove> move = source(m_supplied);
            m_isSourceEmpty = !move;
            if (!move)
                break;
            if (++m_supplied == 1 || !m_claims)
                return move;
            if (!m_claims->has(m_position.keyAfter(move->cell)))
                return claimed(*move);
            m_postponed.push_back(*move);
        }
        if (m_resumed == m_postponed.size())
            return std::nullopt;
        return claimed(m_postponed[m_resumed++]);
    }

private:
    QueuedMove claimed(QueuedMove move)
    {
        m_claim = m_position.keyAfter(move.cell);
        m_claims->add(*m_claim);
        return move;
    }

    void release()
    {
        if (m_claim)
            m_claims->remove(*m_claim);
        m_claim.reset();
    }

    const Position &m_position;
    Claims *m_claims;
    std::optional<std::uint64_t> m_claim;
    std::vector<QueuedMove> m_postponed;
    std::size_t m_resumed = 0;
    int m_supplied = 0;
    bool m_isSourceEmpty = false;
};

} // namespace lian::search
