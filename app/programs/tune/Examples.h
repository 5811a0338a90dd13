#pragma once

#include "programs/tune/Game.h"

#include <array>
#include <cstdint>
#include <vector>

namespace lian::tune {

/// A position from a game, and what the network should say about it.
struct Example
{
    /// A move that the search could have chosen.
    struct Choice
    {
        std::uint16_t cell = 0;
        std::uint16_t threats = 0; ///< Its weight, counted from the start of blocks::moveThreats.
    };

    const Game *game = nullptr;
    int ply = 0; ///< How many of the game's stones are on the board.
    std::array<int, 3> situation{};
    float chance = 0; ///< That the mover wins, a draw counting half.
    std::vector<Choice> choices; ///< The chosen one first. Empty if the move teaches nothing.

    gomoku::Stone mover() const { return colourAt(ply); }
    static gomoku::Stone colourAt(int ply)
    {
        return ply % 2 == 0 ? gomoku::Stone::Black : gomoku::Stone::White;
    }
};

/// Adds those of the game's positions that a search would ask the network about. The game must
/// outlive them.
void addExamples(const Game &game, std::vector<Example> &examples);

} // namespace lian::tune
