#include "base/AwakeTime.h"

#include <memory>
#include <mutex>
#include <utility>

using namespace std::chrono;

namespace lian {

milliseconds steadyTime()
{
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch());
}

TimeSource awakeTime(TimeSource source)
{
    struct Count
    {
        std::mutex mutex;
        milliseconds lastReading{};
        milliseconds awake{};
    };
    const auto count = std::make_shared<Count>();
    count->lastReading = source();
    return [count, source = std::move(source)] {
        const std::lock_guard lock(count->mutex);
        const milliseconds now = source();
        if (const milliseconds gap = now - std::exchange(count->lastReading, now);
            gap < shortestStall)
            count->awake += gap;
        return count->awake;
    };
}

} // namespace lian
