#pragma once

#include <chrono>
#include <functional>

namespace lian {

/// The time since some fixed moment. Tests supply their own.
using TimeSource = std::function<std::chrono::milliseconds()>;

std::chrono::milliseconds steadyTime();

/// How often clocks are read. Code that times a player must read its awakeTime() at least once a
/// second.
inline constexpr std::chrono::milliseconds tickInterval{200};
inline constexpr std::chrono::milliseconds shortestStall{1500};

/// Leaves out the time in which the program was stopped, frozen or asleep, which shows as a gap of
/// `shortestStall` or more between two readings. Any thread may read it.
TimeSource awakeTime(TimeSource source = steadyTime);

} // namespace lian
