#pragma once

#include "gomoku/Board.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace lian::search {

using gomoku::Stone;

/// A point as one number, so that it can index tables and a step along a line is an addition.
using Cell = int;

/// Wider than any board by enough that a step of four columns never lands on the next row.
inline constexpr int rowStride = gomoku::Board::maxSize + 4;
inline constexpr int cellCount = rowStride * gomoku::Board::maxSize;
inline constexpr Cell noCell = cellCount - 1;
inline constexpr int directionCount = gomoku::lineDirections.size();

constexpr Cell cellAt(Point point)
{
    return point.y * rowStride + point.x;
}

constexpr Point pointOf(Cell cell)
{
    return {cell % rowStride, cell / rowStride};
}

inline std::vector<Point> pointsOf(std::span<const Cell> cells)
{
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), pointOf);
    return points;
}

constexpr int stepAlong(int direction)
{
    return cellAt(gomoku::lineDirections[direction]);
}

inline constexpr std::array colours{Stone::Black, Stone::White};

/// For the hottest loops: with a range, GCC does not see that the colours are constants.
template <typename Visit>
void forBothColours(Visit visit)
{
    visit(Stone::Black);
    visit(Stone::White);
}

template <typename Value>
struct PerColour
{
    std::array<Value, 2> values{};

    constexpr Value &operator[](Stone colour) { return values[static_cast<int>(colour) - 1]; }
    constexpr const Value &operator[](Stone colour) const
    {
        return values[static_cast<int>(colour) - 1];
    }
};

/// A set of cells, iterated in reading order.
class CellSet
{
    static constexpr unsigned wordBits = 64;
    static constexpr unsigned wordCount = (cellCount + wordBits - 1) / wordBits;

public:
    bool contains(unsigned cell) const { return (m_words[cell / wordBits] & bitOf(cell)) != 0; }
    void insert(unsigned cell) { m_words[cell / wordBits] |= bitOf(cell); }
    void erase(unsigned cell) { m_words[cell / wordBits] &= ~bitOf(cell); }
    bool empty() const { return begin() == end(); }

    CellSet &operator|=(const CellSet &other)
    {
        for (unsigned i = 0; i < wordCount; ++i)
            m_words[i] |= other.m_words[i];
        return *this;
    }
    CellSet &operator&=(const CellSet &other)
    {
        for (unsigned i = 0; i < wordCount; ++i)
            m_words[i] &= other.m_words[i];
        return *this;
    }
    friend bool operator==(const CellSet &, const CellSet &) = default;

    class Iterator
    {
    public:
        explicit Iterator(const CellSet &set)
            : m_set(&set)
            , m_rest(set.m_words[0])
        {
            skipEmptyWords();
        }

        Cell operator*() const { return m_word * wordBits + std::countr_zero(m_rest); }
        Iterator &operator++()
        {
            m_rest &= m_rest - 1;
            skipEmptyWords();
            return *this;
        }
        bool operator==(std::default_sentinel_t) const { return m_rest == 0; }

    private:
        void skipEmptyWords()
        {
            while (m_rest == 0 && m_word + 1 < wordCount)
                m_rest = m_set->m_words[++m_word];
        }

        const CellSet *m_set;
        std::uint64_t m_rest;
        unsigned m_word = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }

private:
    static constexpr std::uint64_t bitOf(unsigned cell) { return 1ULL << (cell % wordBits); }

    std::array<std::uint64_t, wordCount> m_words{};
};

} // namespace lian::search
