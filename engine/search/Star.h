#pragma once

#include "search/Pattern.h"

#include <array>
#include <bit>
#include <cstdint>

namespace lian::search {

/// A set of cells on the four lines through a middle cell, as far as a window reaches. It is one
/// word, so that all four lines are worked on at once and gone through in a single loop.
class Star
{
public:
    Star() = default;

    /// For each colour, the cells with its stones and those beyond the edge.
    static constexpr PerColour<Star> taken(const std::array<Window, directionCount> &windows)
    {
        std::array<std::uint64_t, 2> bits{};
        for (int direction = 0; direction < directionCount; ++direction) {
            bits[0] |= (windows[direction] & oneLine) << startOf(direction);
            bits[1] |= (windows[direction] >> 1 & oneLine) << startOf(direction);
        }
        return {{Star(bits[0]), Star(bits[1])}};
    }

    /// The cells from `first` to `last` steps along each line.
    static constexpr Star between(int first, int last)
    {
        std::uint64_t bits = 0;
        for (int offset = first; offset <= last; ++offset)
            bits |= 0x3'0000'0003ULL << (2 * (offset + windowReach));
        return Star(bits);
    }

    /// Every cell moved that many steps along its line. Precondition: at most windowReach. A cell
    /// that leaves the window must be masked off before forEach() or where().
    constexpr Star forward(int steps) const { return Star(m_bits << (2 * steps)); }
    constexpr Star back(int steps) const { return Star(m_bits >> (2 * steps)); }

    friend constexpr Star operator&(Star a, Star b) { return Star(a.m_bits & b.m_bits); }
    friend constexpr Star operator|(Star a, Star b) { return Star(a.m_bits | b.m_bits); }
    friend constexpr Star operator-(Star a, Star b) { return Star(a.m_bits & ~b.m_bits); }

    /// Where a cell lies from the middle.
    struct Ray
    {
        std::int16_t step;
        std::int8_t direction;
        std::int8_t offset;
    };

    template <typename Visit>
    [[gnu::always_inline]] void forEach(Visit visit) const
    {
        for (Star rest = *this; !rest.isEmpty();)
            visit(rest.takeOne());
    }

    bool isEmpty() const { return m_bits == 0; }
    /// Precondition: it is not empty.
    const Ray &takeOne()
    {
        const Ray &ray = rays[std::countr_zero(m_bits)];
        m_bits &= m_bits - 1;
        return ray;
    }

    /// The cells that pass the test.
    template <typename Test>
    [[gnu::always_inline]] Star where(Test test) const
    {
        std::uint64_t kept = 0;
        std::uint64_t rest = m_bits;
        forEach([&](const Ray &ray) {
            kept |= rest & -rest & -std::uint64_t{test(ray)};
            rest &= rest - 1;
        });
        return Star(kept);
    }

private:
    explicit constexpr Star(std::uint64_t bits)
        : m_bits(bits)
    {
    }

    // A line takes every other bit, as in a window, and two lines interleave in each half.
    static constexpr std::uint64_t oneLine = 0x15'5555;
    static constexpr int startOf(int direction) { return direction / 2 * 32 + direction % 2; }

    static constexpr std::array<Ray, 64> allRays()
    {
        std::array<Ray, 64> rays{};
        for (std::int8_t direction = 0; direction < directionCount; ++direction) {
            for (std::int8_t offset = -windowReach; offset <= windowReach; ++offset) {
                rays[startOf(direction) + 2 * (offset + windowReach)] = {
                    static_cast<std::int16_t>(offset * stepAlong(direction)), direction, offset};
            }
        }
        return rays;
    }

    static const std::array<Ray, 64> rays; ///< By bit.

    std::uint64_t m_bits = 0;
};

inline constexpr std::array<Star::Ray, 64> Star::rays = allRays();

} // namespace lian::search
