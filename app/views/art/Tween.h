#pragma once

#include <QAbstractAnimation>

#include <algorithm>
#include <chrono>
#include <functional>

namespace lian {

/// The progress of one short animation. All tweens share Qt's animation timer, which stops with
/// the last of them.
class Tween : public QAbstractAnimation
{
public:
    explicit Tween(std::function<void()> onFrame)
        : m_onFrame(std::move(onFrame))
    {
    }

    /// Starts again from 0. With no duration it is over at once.
    void play(std::chrono::milliseconds duration)
    {
        stop();
        m_duration = static_cast<int>(duration.count());
        start();
    }

    bool isRunning() const { return state() == Running; }
    /// From 0 to 1, and 1 whenever it is not running.
    qreal progress() const { return isRunning() ? qreal(currentTime()) / m_duration : 1; }

    int duration() const override { return m_duration; }

protected:
    void updateCurrentTime(int) override { m_onFrame(); }

private:
    std::function<void()> m_onFrame;
    int m_duration = 0;
};

/// How far `progress` is through its part from `begin` to `end`.
constexpr qreal phase(qreal progress, qreal begin, qreal end)
{
    return std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
}

constexpr qreal easeOut(qreal t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/// Overshoots a little, and comes back to 1.
constexpr qreal springOut(qreal t)
{
    return 1 + 2.7 * (t - 1) * (t - 1) * (t - 1) + 1.7 * (t - 1) * (t - 1);
}

} // namespace lian
