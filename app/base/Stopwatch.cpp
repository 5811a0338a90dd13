#include "base/Stopwatch.h"

using namespace std::chrono;

namespace lian {

Stopwatch::Stopwatch(TimeSource now, QObject *parent)
    : QObject(parent)
    , m_now(std::move(now))
{
    m_timer.setInterval(tickInterval);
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
        m_timer.start();
    else
        m_timer.stop();
}

} // namespace lian
