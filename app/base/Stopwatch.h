#pragma once

#include "base/AwakeTime.h"

#include <QObject>
#include <QTimer>

namespace lian {

/// Measures playing time. It has no timer going while it is stopped.
class Stopwatch : public QObject
{
    Q_OBJECT

public:
    explicit Stopwatch(TimeSource now, std::chrono::milliseconds interval = tickInterval);

    std::chrono::milliseconds elapsed() const;
    void setElapsed(std::chrono::milliseconds elapsed);
    void setRunning(bool running);

signals:
    /// Whenever elapsed() has passed a multiple of the interval.
    void ticked();

private:
    void awaitTick();

    TimeSource m_now;
    std::chrono::milliseconds m_interval;
    std::chrono::milliseconds m_banked{};
    std::chrono::milliseconds m_startedAt{};
    QTimer m_timer;
};

} // namespace lian
