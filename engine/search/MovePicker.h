#pragma once

#include "search/Position.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <limits>
#include <optional>

namespace lian::search {

/// How often each cell has lately refuted a move, in the units of a priority.
class History
{
public:
    int of(Stone colour, Cell cell) const { return m_values[colour][cell] / fineness; }

    /// Old results fade as new ones come in, which keeps the values within bounds.
    void add(Stone colour, Cell cell, int bonus)
    {
        int &value = m_values[colour][cell];
        value += bonus * fineness - value * std::abs(bonus) / bound;
    }

private:
    static constexpr int fineness = 16;
    static constexpr int bound = 300;

    PerColour<std::array<int, cellCount>> m_values;
};

/// Hands out a node's legal moves, best first. It ranks them only if the first does not suffice.
class MovePicker
{
public:
    /// `first` is tried first if it is one of the cells.
    MovePicker(const Position &position, const History &history, const CellSet &cells, Cell first);

    /// Precondition: the position is as it was when the picker was made.
    std::optional<Cell> next();

    /// How far the last move's priority was below the highest.
    int shortfall() const { return (m_highest - m_lastTaken) / cellRange; }

private:
    static constexpr int mostMoves = gomoku::Board::maxSize * gomoku::Board::maxSize;
    static constexpr int cellRange = std::bit_ceil(unsigned{cellCount});

    void rank();
    int takeBest();

    const Position &m_position;
    const History &m_history;
    const CellSet &m_cells;
    Cell m_first;
    bool m_firstTried = false;

    // A move is its priority times cellRange, plus its cell. No two are equal, and the compiler
    // can compare several at once.
    std::array<int, mostMoves> m_moves;
    int m_count = -1; ///< Negative until the moves are ranked.
    int m_remaining = 0;
    int m_highest = std::numeric_limits<int>::max();
    int m_lastTaken = std::numeric_limits<int>::max();
};

} // namespace lian::search
