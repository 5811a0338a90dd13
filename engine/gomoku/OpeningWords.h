#pragma once

#include "gomoku/GameState.h"

#include <string>
#include <string_view>

// An opening as words with spaces between: "h8 h9 j10 white g7 n=3 black offer:g6,i7,j9 pick:i7".
// Swap2's third choice is "defer".

namespace lian::gomoku {

/// How a game's opening went.
struct OpeningLog
{
    Opening opening = Opening::Free;
    std::vector<Action> actions; ///< From the empty board.

    friend bool operator==(const OpeningLog &, const OpeningLog &) = default;
};

struct BadWord
{
    int number = 0; ///< From 1.
    std::string text;
    std::optional<Refusal> refusal; ///< Empty if it is no action at all.
};

struct PlayedWords
{
    GameState state;
    std::vector<Action> actions;
};

/// Letter case makes no difference. Precondition: the rules are playable.
Result<PlayedWords, BadWord> playWords(const Rules &rules, std::string_view text);

/// Precondition: the actions are legal from the empty board, and none of them ends the game.
std::string wordsOf(const Rules &rules, std::span<const Action> actions);

} // namespace lian::gomoku
