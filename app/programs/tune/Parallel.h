#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace lian::tune {

/// Calls `work(index)` for every index below `count`, on `threads` threads.
template <typename Work>
void inParallel(int count, int threads, Work work)
{
    std::atomic<int> next = 0;
    std::vector<std::jthread> workers;
    workers.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
        workers.emplace_back([&] {
            for (int index = next++; index < count; index = next++)
                work(index);
        });
    }
}

} // namespace lian::tune
