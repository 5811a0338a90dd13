#pragma once

#include "search/Star.h"

#include <array>
#include <bit>
#include <cstdint>

namespace lian::search {

/// The window with a stone added `offset` cells from its middle.
constexpr Window withStone(Window window, int offset, Stone colour)
{
    return window | static_cast<Window>(colour) << (2 * (offset + windowReach));
}

/// Calls `visit` with the offset of each free cell within `reach` of the window's middle.
template <typename Visit>
void forEachFreeOffset(Window window, int reach, Visit visit)
{
    constexpr std::uint32_t allButMiddle = 0b01'01'01'01'01'00'01'01'01'01'01;
    const int skipped = 2 * (windowReach - reach);
    const std::uint32_t inReach =
        (allButMiddle >> skipped << skipped) & ((1U << (2 * (windowReach + reach) + 1)) - 1);
    for (std::uint32_t free = ~(window | window >> 1) & inReach; free != 0; free &= free - 1)
        visit(std::countr_zero(free) / 2 - windowReach);
}

/// Every row, column and diagonal of a board, each packed into a word.
class Lines
{
public:
    explicit Lines(int boardSize);
    explicit Lines(const gomoku::Board &board);

    /// Puts a stone on a free cell, or takes that stone away.
    void toggle(Cell cell, Stone colour)
    {
        for (const Place place : places[cell])
            m_words[place.line] ^= (Window{static_cast<unsigned>(colour)} << 2 * windowReach)
                                   << place.shift;
    }

    Window window(Cell cell, int direction) const
    {
        const Place place = places[cell][direction];
        return m_words[place.line] >> place.shift;
    }

    [[gnu::always_inline]] PerColour<Star> takenAround(Cell middle) const
    {
        return Star::taken(
            {window(middle, 0), window(middle, 1), window(middle, 2), window(middle, 3)});
    }

    /// Whether Renju forbids Black the free cell. Tries stones, and takes them away again.
    bool isFoul(Cell cell);

private:
    /// Where a cell's window lies on one of its lines.
    struct Place
    {
        std::uint8_t line = 0;
        std::uint8_t shift = 0;
    };
    using Places = std::array<std::array<Place, directionCount>, cellCount>;
    static const Places places;

    bool isTrueThree(Cell cell, int direction);
    bool makesFive(Cell cell) const;

    std::array<std::uint64_t, 6 * gomoku::Board::maxSize> m_words{};
};

} // namespace lian::search
