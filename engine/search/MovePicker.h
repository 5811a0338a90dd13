#pragma once

#include "search/Evaluator.h"
#include "search/Position.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>

namespace lian::search {

/// How often each cell has lately refuted a move, in the units of a priority.
class History
{
public:
    /// The weight is in 64ths.
    explicit History(int weight)
        : m_weight(weight)
    {
    }

    int of(Stone colour, Cell cell) const { return m_values[colour][cell] * m_weight / 64; }

    /// `refutation` succeeded in a search of that many plies, after the `failures` had not.
    void reward(Stone colour, Cell refutation, std::span<const Cell> failures, int plies)
    {
        const int bonus = std::min(4 + 6 * plies, 60);
        add(m_values[colour][refutation], bonus);
        for (const Cell cell : failures)
            add(m_values[colour][cell], -bonus / 2);
    }

private:
    /// Old results fade as new ones come in, which keeps the values within bounds.
    static void add(int &value, int bonus) { value += 16 * bonus - value * std::abs(bonus) / 300; }

    int m_weight;
    PerColour<std::array<int, cellCount>> m_values;
};

/// Hands out a node's legal moves, best first. It ranks them only if the first does not suffice.
class MovePicker
{
public:
    /// `first` is tried first if it is one of the cells.
    MovePicker(const Position &position, Evaluator &evaluator, const History &history,
               const CellSet &cells, Cell first);

    /// Precondition: the position is as it was when the picker was made.
    std::optional<Cell> next();

    /// Drops the remaining moves that make neither a three nor a four.
    /// Precondition: two moves have been handed out.
    void keepOnlyAttacks();

    /// How far the last move's priority was below the highest.
    int shortfall() const { return m_highest.priority() - m_lastTaken.priority(); }

private:
    static constexpr int mostMoves = gomoku::Board::maxSize * gomoku::Board::maxSize;
    static constexpr RankedMove aboveAll{0, 1'000'000};

    void rank();
    RankedMove takeBest();

    const Position &m_position;
    Evaluator &m_evaluator;
    const History &m_history;
    const CellSet &m_cells;
    Cell m_first;
    bool m_firstTried = false;

    std::array<RankedMove, mostMoves> m_moves;
    int m_count = -1; ///< Negative until the moves are ranked.
    int m_remaining = 0;
    RankedMove m_highest = aboveAll;
    RankedMove m_lastTaken = aboveAll;
};

} // namespace lian::search
