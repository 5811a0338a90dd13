#pragma once

#include "search/Limits.h"

#include <atomic>

namespace lian::search {

/// What the threads of one search have spent, and whether they must stop.
class Budget
{
public:
    /// A thread reports after this many nodes, which take some tens of microseconds.
    static constexpr int nodesPerReport = 64;

    explicit Budget(const Limits &limits)
        : m_limits(limits)
    {
    }

    const Limits &limits() const { return m_limits; }
    std::int64_t nodes() const { return m_nodes.load(std::memory_order_relaxed); }
    bool isSpent() const { return m_spent.load(std::memory_order_relaxed); }
    void finish() { m_spent.store(true, std::memory_order_relaxed); }

    /// Only the thread that started the search may read the time.
    void report(int nodes, bool readTime)
    {
        const std::int64_t total = m_nodes.fetch_add(nodes, std::memory_order_relaxed) + nodes;
        const auto &time = m_limits.time;
        if ((m_limits.nodes && total >= *m_limits.nodes) || m_limits.stop.stop_requested()
            || (readTime && time && time->elapsed() >= time->maximum))
            finish();
    }

private:
    const Limits &m_limits;
    std::atomic<std::int64_t> m_nodes = 0;
    std::atomic<bool> m_spent = false;
};

} // namespace lian::search
