#pragma once

#include <algorithm>
#include <chrono>

namespace lian::net {

/// A rate limit: `burst` things at once, and after that one in every `interval`.
class RateLimiter
{
public:
    RateLimiter(int burst, std::chrono::milliseconds interval)
        : m_interval(interval)
        , m_depth(interval * burst)
    {
    }

    bool isSpent(std::chrono::milliseconds now) const
    {
        return m_clearAt + m_interval > now + m_depth;
    }
    bool isClear(std::chrono::milliseconds now) const { return m_clearAt <= now; }

    /// False, and nothing is counted, if it is spent.
    bool take(std::chrono::milliseconds now)
    {
        if (isSpent(now))
            return false;
        m_clearAt = std::max(m_clearAt, now) + m_interval;
        return true;
    }

private:
    std::chrono::milliseconds m_interval;
    std::chrono::milliseconds m_depth;
    std::chrono::milliseconds m_clearAt{}; ///< When the whole burst is available again.
};

} // namespace lian::net
