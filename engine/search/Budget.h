#pragma once

#include "search/Limits.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <utility>

namespace lian::search {

/// What the threads of one search have spent, and whether they must stop.
class Budget
{
public:
    explicit Budget(const Limits &limits)
        : m_limits(limits)
        , m_nodeLimit(limits.nodes.value_or(std::numeric_limits<std::int64_t>::max()))
    {
    }

    const Limits &limits() const { return m_limits; }
    std::int64_t nodes() const { return m_nodes.load(std::memory_order_relaxed); }
    bool isSpent() const { return m_spent.load(std::memory_order_relaxed); }
    void finish() { m_spent.store(true, std::memory_order_relaxed); }

    /// Lowers the limit on nodes.
    void finishBy(std::int64_t nodes) { m_nodeLimit = std::min(m_nodeLimit.load(), nodes); }

    /// Only the thread that started the search may read the time.
    void report(int nodes, bool readTime)
    {
        const std::int64_t total = m_nodes.fetch_add(nodes, std::memory_order_relaxed) + nodes;
        const auto &time = m_limits.time;
        if (total >= m_nodeLimit || m_limits.stop.stop_requested()
            || (readTime && time && time->elapsed() >= time->maximum))
            finish();
    }

private:
    const Limits &m_limits;
    std::atomic<std::int64_t> m_nodeLimit;
    std::atomic<bool> m_spent = false;
    /// Every thread writes it, so it stays off the cache line of what they read at every node.
    alignas(64) std::atomic<std::int64_t> m_nodes = 0;
};

/// Counts one thread's nodes, and reports them to the budget now and then.
class NodeCounter
{
public:
    explicit NodeCounter(Budget &budget, bool readsTime = true)
        : m_budget(budget)
        , m_readsTime(readsTime)
    {
    }

    void count()
    {
        if (++m_unreported == nodesPerReport)
            report();
    }
    void report() { m_budget.report(std::exchange(m_unreported, 0), m_readsTime); }

private:
    static constexpr int nodesPerReport = 64; ///< They take some tens of microseconds.

    Budget &m_budget;
    bool m_readsTime;
    int m_unreported = 0;
};

} // namespace lian::search
