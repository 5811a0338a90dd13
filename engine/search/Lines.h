#pragma once

#include "search/Pattern.h"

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
/// It is the search's inner loop, which GCC would otherwise leave as a call.
template <typename Visit>
[[gnu::always_inline]] inline void forEachFreeOffset(Window window, int reach, Visit visit)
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
        for (int direction = 0; direction < directionCount; ++direction) {
            const Place place = placeOf(cell, direction);
            m_words[place.line] ^= static_cast<std::uint64_t>(colour)
                                   << (2 * (place.index + windowReach));
        }
    }

    /// Where a cell lies on one of its lines.
    struct Place
    {
        int line = 0;
        int index = 0;
    };

    static constexpr Place placeOf(Cell cell, int direction)
    {
        constexpr int size = gomoku::Board::maxSize;
        const auto [x, y] = pointOf(cell);
        switch (direction) {
        case 0:
            return {y, x};
        case 1:
            return {size + x, y};
        case 2:
            return {3 * size + x - y, x};
        default:
            return {4 * size + x + y, x};
        }
    }

    Window window(Place place) const { return m_words[place.line] >> (2 * place.index); }
    Window window(Cell cell, int direction) const { return window(placeOf(cell, direction)); }

    /// Whether Renju forbids Black the free cell. Tries stones, and takes them away again.
    bool isFoul(Cell cell);

private:
    bool isTrueThree(Cell cell, int direction);
    bool makesFive(Cell cell) const;

    std::array<std::uint64_t, 6 * gomoku::Board::maxSize> m_words{};
};

} // namespace lian::search
