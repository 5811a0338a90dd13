#pragma once

#include "core/Result.h"
#include "link/Setup.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace lian::link {

/// Any seed can be encoded, but one below this gives the shortest code.
constexpr std::uint32_t shortSeedCount = 1U << 25;

struct JourneyLevel
{
    int number = 1; ///< From 1 to 1023. A decoded one may be past the journey's end.

    friend bool operator==(JourneyLevel, JourneyLevel) = default;
};

/// All that it takes to deal a game again.
struct GameCode
{
    std::variant<Setup, JourneyLevel> game;
    std::uint64_t seed = 0;

    friend bool operator==(const GameCode &, const GameCode &) = default;
};

enum class CodeError { BadCharacter, Mistyped, NewerVersion };

/// Such as "2A7K-Q9XD": eight characters for a preset under any shift and edge, timed or relaxed.
/// Precondition: a setup is within the limits of a layout.
std::string encode(const GameCode &code);

/// Ignores case, spaces and hyphens, and reads O as 0 and I and L as 1.
Result<GameCode, CodeError> decode(std::string_view text);

} // namespace lian::link
