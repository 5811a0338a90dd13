#include "search/Lines.h"

#include <algorithm>

namespace lian::search {
namespace {

Pattern blackPattern(Window window)
{
    return PatternTable::of(gomoku::Rule::Renju).at(window)[Stone::Black];
}

} // namespace

constinit const Lines::Places Lines::places = [] {
    constexpr int size = gomoku::Board::maxSize;
    const auto place = [](int line, int index) {
        return Place{static_cast<std::uint8_t>(line), static_cast<std::uint8_t>(2 * index)};
    };
    Places all{};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            all[cellAt({x, y})] = {place(y, x), place(size + x, y), place(3 * size + x - y, x),
                                   place(4 * size + x + y, x)};
        }
    }
    return all;
}();

Lines::Lines(int boardSize)
{
    // Both colours' bits together mean "beyond the edge".
    m_words.fill(~std::uint64_t{0});
    for (const Point point : PointRange(boardSize, boardSize)) {
        for (const Stone colour : colours)
            toggle(cellAt(point), colour);
    }
}

Lines::Lines(const gomoku::Board &board)
    : Lines(board.size())
{
    for (const Point point : board.points())
        toggle(cellAt(point), board.at(point));
}

bool Lines::isFoul(Cell cell)
{
    std::array<Pattern, directionCount> patterns{};
    for (int direction = 0; direction < directionCount; ++direction)
        patterns[direction] = blackPattern(window(cell, direction));
    if (std::ranges::count(patterns, Pattern::Five) > 0)
        return false;
    if (std::ranges::count(patterns, Pattern::Foul) > 0
        || std::ranges::count_if(patterns, isFour) > 1)
        return true;
    if (std::ranges::count_if(patterns, isOpenThree) < 2)
        return false;

    int threes = 0;
    toggle(cell, Stone::Black);
    for (int direction = 0; direction < directionCount; ++direction)
        threes += isOpenThree(patterns[direction]) && isTrueThree(cell, direction) ? 1 : 0;
    toggle(cell, Stone::Black);
    return threes > 1;
}

bool Lines::isTrueThree(Cell cell, int direction)
{
    const Window line = window(cell, direction);
    bool found = false;
    forEachFreeOffset(line, 3, [&](int offset) {
        const Cell fourth = cell + offset * stepAlong(direction);
        found = found
                || (blackPattern(withStone(line, offset, Stone::Black)) == Pattern::OpenFour
                    && !makesFive(fourth) && !isFoul(fourth));
    });
    return found;
}

bool Lines::makesFive(Cell cell) const
{
    for (int direction = 0; direction < directionCount; ++direction) {
        if (blackPattern(window(cell, direction)) == Pattern::Five)
            return true;
    }
    return false;
}

} // namespace lian::search
