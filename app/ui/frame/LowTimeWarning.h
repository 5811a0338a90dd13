#pragma once

#include "ui/kit/Announcer.h"
#include "ui/kit/Controls.h"
#include "ui/sound/Sounds.h"

#include <QCoreApplication>

namespace lian {

/// Ticks once for each of a clock's last seconds, and tells a screen reader when they begin.
class LowTimeWarning
{
    Q_DECLARE_TR_FUNCTIONS(LowTimeWarning)

public:
    /// True if it ticked.
    bool check(std::chrono::milliseconds timeLeft, Sounds &sounds, QWidget *source)
    {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(timeLeft);
        const auto before = std::exchange(m_seconds, seconds);
        if (seconds > lowTime || seconds >= before)
            return false;
        sounds.play(Sound::LowTime);
        if (before > lowTime)
            Announcer::say(source, tr("Time is running out."));
        return true;
    }

private:
    std::chrono::seconds m_seconds = std::chrono::seconds::max();
};

} // namespace lian
