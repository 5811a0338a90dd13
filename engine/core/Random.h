#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace lian {

/// A SplitMix64 generator with its own distributions. Those of the standard library differ
/// between platforms, and a seed must give the same game everywhere.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    /// `Random(state())` carries on from here.
    constexpr std::uint64_t state() const { return m_state; }

    constexpr std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// Uniform over 0 to bound - 1. Precondition: bound > 0.
    int below(int bound);

    /// True in `percent` of a hundred calls.
    bool chance(int percent) { return below(100) < percent; }

    /// Precondition: the range is not empty.
    template <typename Range>
    const auto &pick(const Range &range)
    {
        return range[below(static_cast<int>(std::size(range)))];
    }

    template <typename Range>
    void shuffle(Range &range)
    {
        for (auto i = static_cast<int>(std::size(range)); i > 1; --i)
            std::swap(range[i - 1], range[below(i)]);
    }

    friend bool operator==(Random, Random) = default;

private:
    std::uint64_t m_state;
};

} // namespace lian
