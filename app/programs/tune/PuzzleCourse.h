#pragma once

#include <cstdint>
#include <iosfwd>

namespace lian::tune {

/// Reads a course, mines what it lacks of each kind of puzzle in at most `games` for each rule,
/// rates those that have no rating, and writes it again, easiest first. No puzzle is dropped, so
/// players keep their progress. False if a row cannot be read.
bool fillCourse(std::istream &in, std::uint64_t seed, int games, int threads, std::ostream &out,
                std::ostream &log);

} // namespace lian::tune
