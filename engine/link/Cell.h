#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace lian::link {

constexpr int maxSide = 40; ///< The most rows, and the most columns.
constexpr int maxKind = 9999;
constexpr int keyKind = maxKind + 1;
constexpr int faceCount = 42; ///< How many kinds a tile set has pictures for.

/// What is special about a tile. It slides with the tile.
enum class Trait : std::uint8_t {
    None,
    Ice, ///< It cannot be picked until a tile that shares a side with it is removed.
    FaceDown, ///< It shows its face while selected, and for good once such a tile is removed.
    Clock, ///< Removing it gives time.
};

/// What stands on one square of a board. The default is nothing.
class Cell
{
public:
    constexpr Cell() = default;

    /// Precondition: 1 <= kind <= maxKind, or it is keyKind.
    static constexpr Cell tile(int kind) { return Cell(kind); }
    /// One of the two tiles that open the locks.
    static constexpr Cell key() { return Cell(keyKind); }
    static constexpr Cell wall() { return Cell(wallCode); }
    /// A wall until the keys are linked.
    static constexpr Cell lock() { return Cell(lockCode); }
    /// A tile that has yet to be dealt. Only layouts hold these.
    static constexpr Cell blank() { return Cell(blankCode); }
    /// Precondition: it is a tile or a blank.
    constexpr Cell with(Trait trait) const { return Cell(m_code, trait); }

    constexpr bool isEmpty() const { return m_code == 0; }
    constexpr bool isTile() const { return m_code > 0; }
    constexpr bool isKey() const { return m_code == keyKind; }
    constexpr bool isWall() const { return m_code == wallCode; }
    constexpr bool isLock() const { return m_code == lockCode; }
    constexpr bool isBlank() const { return m_code == blankCode; }
    /// Nothing slides through it.
    constexpr bool isSolid() const { return isWall() || isLock(); }
    constexpr bool isFrozen() const { return m_trait == Trait::Ice; }
    /// Version 1 of the `.link` format has no way to write it.
    constexpr bool isSpecial() const { return m_trait != Trait::None || isKey() || isLock(); }

    /// Precondition: isTile().
    constexpr int kind() const { return m_code; }
    constexpr Trait trait() const { return m_trait; }
    /// They are tiles of one kind, whatever their traits.
    constexpr bool matches(Cell other) const { return isTile() && m_code == other.m_code; }

    friend constexpr auto operator<=>(Cell, Cell) = default;

private:
    static constexpr int wallCode = -1;
    static constexpr int blankCode = -2;
    static constexpr int lockCode = -3;

    explicit constexpr Cell(int code, Trait trait = Trait::None)
        : m_code(static_cast<std::int16_t>(code))
        , m_trait(trait)
    {
    }

    std::int16_t m_code = 0;
    Trait m_trait = Trait::None;
};

} // namespace lian::link
