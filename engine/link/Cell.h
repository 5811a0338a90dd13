#pragma once

#include <cstdint>

namespace lian::link {

constexpr int maxSide = 40; ///< The most rows, and the most columns.
constexpr int maxKind = 9999;
constexpr int faceCount = 42; ///< How many kinds a tile set has pictures for.

/// What stands on one square of a board. The default is nothing.
class Cell
{
public:
    constexpr Cell() = default;

    /// Precondition: 1 <= kind <= maxKind.
    static constexpr Cell tile(int kind) { return Cell(kind); }
    static constexpr Cell wall() { return Cell(wallCode); }
    /// A tile that has yet to be dealt. Only layouts hold these.
    static constexpr Cell blank() { return Cell(blankCode); }

    constexpr bool isEmpty() const { return m_code == 0; }
    constexpr bool isTile() const { return m_code > 0; }
    constexpr bool isWall() const { return m_code == wallCode; }
    constexpr bool isBlank() const { return m_code == blankCode; }

    /// Precondition: isTile().
    constexpr int kind() const { return m_code; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr int wallCode = -1;
    static constexpr int blankCode = -2;

    explicit constexpr Cell(int code)
        : m_code(static_cast<std::int16_t>(code))
    {
    }

    std::int16_t m_code = 0;
};

} // namespace lian::link
