#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lian::search::network {

/// In the order of Layout.h.
struct Weights
{
    std::vector<std::int16_t> values;

    /// Those that the programs play with.
    static const Weights &builtIn();

    /// The file is the numbers alone, low byte first. Nothing if there are too many or too few,
    /// or if one is beyond its limit.
    static std::optional<Weights> fromBytes(std::span<const unsigned char> bytes);
};

} // namespace lian::search::network
