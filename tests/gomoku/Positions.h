#pragma once

#include "gomoku/GameState.h"
#include "gomoku/Notation.h"

#include <QtGlobal>

namespace lian::test {

/// The point with a name such as "h8".
inline Point pointNamed(std::string_view name, int boardSize = gomoku::Board::defaultSize)
{
    return *gomoku::parseMoves(name, boardSize)->front();
}

/// The game after moves such as "h8i9g7", all of which must be accepted.
inline gomoku::GameState played(std::string_view moves, gomoku::GameState state)
{
    for (const gomoku::Move move : *gomoku::parseMoves(moves, state.rules().size)) {
        auto next = state.after(gomoku::actionFor(move));
        if (!next)
            qFatal("%s was refused", gomoku::formatMove(move, state.rules().size).c_str());
        state = *std::move(next);
    }
    return state;
}

inline gomoku::GameState played(std::string_view moves, const gomoku::Rules &rules = {})
{
    return played(moves, gomoku::GameState(rules));
}

/// The rules, with Renju and a size that the opening needs if it cannot be played under them.
inline gomoku::Rules playable(gomoku::Rules rules)
{
    if (!rules.isPlayable())
        rules.size = gomoku::Board::defaultSize;
    if (!rules.isPlayable())
        rules.rule = gomoku::Rule::Renju;
    return rules;
}

} // namespace lian::test
