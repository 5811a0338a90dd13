#pragma once

#include <cstdint>
#include <iosfwd>

namespace lian::tune {

/// Plays the engine against itself, and writes how the winning chances that it gave compare with
/// the results, and the scale that would fit those best.
void calibrate(int games, int nodes, int threads, std::uint64_t seed, std::ostream &out);

} // namespace lian::tune
