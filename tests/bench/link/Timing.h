#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace lian::bench {

/// The processor time of this thread, which other work on the machine does not add to.
inline double cpuMs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

template <typename Work>
double timeMs(const Work &work)
{
    const double start = cpuMs();
    work();
    return cpuMs() - start;
}

/// Precondition: there are samples.
inline double percentile(std::vector<double> samples, std::size_t percent)
{
    std::ranges::sort(samples);
    return samples[(samples.size() * percent + 99) / 100 - 1];
}

/// A SolveLimits::shouldStop that allows this much processor time. Reading that clock is a
/// system call, so it is done only now and then.
inline auto stopAfter(double ms)
{
    return
        [end = cpuMs() + ms, calls = 0]() mutable { return ++calls % 128 == 0 && cpuMs() > end; };
}

} // namespace lian::bench
