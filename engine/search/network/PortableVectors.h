#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>

// What Loops.h needs, in plain C++. This defines each operation for the other sets of instructions.

namespace lian::search::network::portable {

using Vector = std::array<std::int16_t, 32>;
using Sums = std::array<std::int32_t, 16>;

template <typename Operation>
Vector byLane(const Vector &a, const Vector &b, Operation operation)
{
    Vector result;
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = static_cast<std::int16_t>(operation(a[i], b[i]));
    return result;
}

constexpr std::int16_t saturated(int number)
{
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(std::clamp<int>(number, Limits::min(), Limits::max()));
}

inline Vector load(const std::int16_t *numbers)
{
    Vector vector;
    std::memcpy(&vector, numbers, sizeof vector);
    return vector;
}
inline void store(std::int16_t *numbers, const Vector &vector)
{
    std::memcpy(numbers, &vector, sizeof vector);
}
inline Vector repeated(std::int16_t number)
{
    Vector vector;
    vector.fill(number);
    return vector;
}
inline Vector repeatedPair(const std::int16_t *pair)
{
    Vector vector;
    for (std::size_t i = 0; i < vector.size(); i += 2) {
        vector[i] = pair[0];
        vector[i + 1] = pair[1];
    }
    return vector;
}
inline Vector plus(const Vector &a, const Vector &b)
{
    return byLane(a, b, std::plus());
}
inline Vector minus(const Vector &a, const Vector &b)
{
    return byLane(a, b, std::minus());
}
inline Vector saturatedPlus(const Vector &a, const Vector &b)
{
    return byLane(a, b, [](int x, int y) { return saturated(x + y); });
}
inline Vector lesser(const Vector &a, const Vector &b)
{
    return byLane(a, b, [](std::int16_t x, std::int16_t y) { return std::min(x, y); });
}
inline Vector greater(const Vector &a, const Vector &b)
{
    return byLane(a, b, [](std::int16_t x, std::int16_t y) { return std::max(x, y); });
}
inline Vector lesserUnsigned(const Vector &a, const Vector &b)
{
    return byLane(a, b, [](std::uint16_t x, std::uint16_t y) { return std::min(x, y); });
}

/// Each sum gains the products of two neighbouring lanes.
inline Sums withProducts(Sums sums, const Vector &a, const Vector &b)
{
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
    return sums;
}

template <int Shift>
Vector narrowed(const Sums &low, const Sums &high)
{
    Vector vector;
    for (std::size_t i = 0; i < low.size(); ++i) {
        vector[i] = saturated(low[i] >> Shift);
        vector[low.size() + i] = saturated(high[i] >> Shift);
    }
    return vector;
}

inline int total(const Sums &sums)
{
    return std::accumulate(sums.begin(), sums.end(), 0);
}

} // namespace lian::search::network::portable
