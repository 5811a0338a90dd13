#include "base/Stopwatch.h"

using namespace std::chrono;

namespace lian {

Stopwatch::Stopwatch(TimeSource now, milliseconds interval)
    : m_now(std::move(now))
    , m_interval(interval)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Stopwatch::awaitTick);
    connect(&m_timer, &QTimer::timeout, this, &Stopwatch::ticked);
}

milliseconds Stopwatch::elapsed() const
{
    return m_timer.isActive() ? m_banked + m_now() - m_startedAt : m_banked;
}

void Stopwatch::setElapsed(milliseconds elapsed)
{
    m_banked = elapsed;
    m_startedAt = m_now();
}

void Stopwatch::setRunning(bool running)
{
    if (running == m_timer.isActive())
        return;
    setElapsed(elapsed());
    if (running)
        awaitTick();
    else
        m_timer.stop();
}

void Stopwatch::awaitTick()
{
    // A little late, for clocks that are reckoned from this one and lag it slightly.
    m_timer.start(m_interval - elapsed() % m_interval + m_interval / 25);
}

} // namespace lian
