#pragma once

#include "search/Pattern.h"

#include <array>
#include <cstdint>

namespace lian::search {

/// The most that a stone on a free cell would threaten, over all four lines.
enum class Threat : std::uint8_t {
    None,
    Three,
    DoubleThree,
    Four,
    FourAndMore, ///< Another line gains a closed three or an open two, so more fours may follow.
    FourThree,
    OpenFour, ///< Or two closed fours.
    Five,
};

inline constexpr int threatCount = static_cast<int>(Threat::Five) + 1;

/// One colour's patterns on the four lines through a cell.
using Crossing = std::array<Pattern, directionCount>;

/// A crossing with no such pattern has the plain shape.
constexpr bool givesShape(Pattern pattern)
{
    constexpr unsigned patterns =
        ~0U << static_cast<int>(Pattern::OpenThree) | 1U << static_cast<int>(Pattern::Foul);
    return (patterns >> static_cast<int>(pattern) & 1) != 0;
}

/// What a crossing amounts to.
class Shape
{
public:
    /// The plain shape: no threat and no foul. It also stands for an occupied cell.
    Shape() = default;
    Shape(Threat threat, bool mayBeFoul)
        : m_bits(static_cast<int>(threat) << 1 | (mayBeFoul ? 1 : 0))
    {
    }

    Threat threat() const { return Threat(m_bits >> 1); }
    /// False for most cells that Renju allows, and true for all that it forbids.
    bool mayBeFoul() const { return (m_bits & 1) != 0; }

    friend bool operator==(Shape, Shape) = default;

private:
    std::uint8_t m_bits = 0;
};

/// The shape of every crossing.
class ShapeTable
{
public:
    /// Built on first use.
    static const ShapeTable &of(gomoku::Rule rule, Stone colour);

    Shape at(Crossing crossing) const { return m_shapes[indexOf(crossing)]; }

private:
    explicit ShapeTable(bool foulsApply);

    static int indexOf(Crossing crossing)
    {
        int index = 0;
        for (const Pattern pattern : crossing)
            index = 16 * index + static_cast<int>(pattern);
        return index;
    }

    std::array<Shape, 1 << 16> m_shapes;
};

} // namespace lian::search
