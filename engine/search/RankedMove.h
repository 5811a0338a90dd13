#pragma once

#include "search/Cell.h"

#include <bit>
#include <compare>

namespace lian::search {

/// A move, and how promising it looks: scorePerLogit more makes it e times as likely to be best.
/// It is one number, so that several can be compared at once, and no two moves are equal.
class RankedMove
{
public:
    RankedMove() = default;
    explicit constexpr RankedMove(Cell cell, int priority = 0)
        : m_key(priority * cellRange + cell)
    {
    }

    Cell cell() const { return m_key & (cellRange - 1); }
    int priority() const { return m_key >> std::countr_zero(unsigned{cellRange}); }
    void raise(int priority) { m_key += priority * cellRange; }

    int key() const { return m_key; }
    static RankedMove ofKey(int key) { return RankedMove(key); }

    friend auto operator<=>(RankedMove, RankedMove) = default;

private:
    static constexpr int cellRange = std::bit_ceil(unsigned{cellCount});

    int m_key; // No default, as a search makes long arrays of these.
};

} // namespace lian::search
