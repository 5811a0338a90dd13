#pragma once

#include "gomoku/Board.h"
#include "gomoku/Opening.h"

#include <array>

namespace lian::gomoku {

/// What counts as a win.
enum class Rule { Freestyle, Standard, Renju, Caro, CaroOverline };

constexpr auto namesOf(Rule)
{
    return std::array{"freestyle", "standard", "renju", "caro", "caro-overline"};
}

/// Whether a five is void if the opponent's stones close both its ends.
constexpr bool isCaro(Rule rule)
{
    return rule == Rule::Caro || rule == Rule::CaroOverline;
}

struct Rules
{
    Rule rule = Rule::Freestyle;
    int size = Board::defaultSize;
    Opening opening = Opening::Free;

    /// Whether the opening suits the rule and the board.
    bool isPlayable() const
    {
        const Procedure &procedure = procedureOf(opening);
        return (!procedure.needsCentre || size % 2 == 1)
               && (!procedure.needsRenju || (rule == Rule::Renju && size == Board::defaultSize));
    }

    friend bool operator==(const Rules &, const Rules &) = default;
};

} // namespace lian::gomoku
