#pragma once

#include "review/ForcedWin.h"
#include "review/Theme.h"

#include <optional>
#include <string>
#include <string_view>

namespace lian::review {

/// What the colour to move is asked to do.
enum class Goal {
    Win, ///< By force, up to the five.
    Defend, ///< Leave the opponent no forced win.
    Improve, ///< Play a move about as good as the solution's first.
    Make, ///< Make what the solution's first move makes, such as an open three.
    FindFoul, ///< Point to where Black may not play.
    Choose, ///< The solution's first move, among the choices.
};

constexpr auto namesOf(Goal)
{
    return std::array{"win", "defend", "improve", "make", "find-foul", "choose"};
}

/// Only the solver can tell a right move, and the hint has an idea to give.
constexpr bool needsSolver(Goal goal)
{
    return goal == Goal::Win || goal == Goal::Defend || goal == Goal::Improve;
}

/// A task on the board: of the course, of a lesson, or from the player's own game or file.
struct Puzzle
{
    gomoku::GameState position;
    std::vector<Point> solution; ///< Both colours' stones. A win's goes up to the five.
    Goal goal = Goal::Win;
    std::vector<Theme> themes; ///< The main one first.
    int rating = 0; ///< 0 if it has not been measured.
    std::vector<Point> choices;

    /// The winner's moves, the five included.
    int winIn() const { return winnersMoves(static_cast<int>(solution.size())); }
    bool has(Theme theme) const { return std::ranges::count(themes, theme) > 0; }
    /// The solution can be played, and a win's ends in five.
    bool isSound() const;
};

/// Of a win or a defence, from its solution and the threat that it meets.
std::vector<Theme> themesOf(search::Engine &engine, const Puzzle &puzzle);

/// The rule, the size, the colour to move, the black stones and the white, separated by spaces.
/// It names the position, whatever moves led to it.
std::string formatPosition(const gomoku::GameState &position);
/// The position, a space and the solution.
std::string formatPuzzle(const Puzzle &puzzle);
/// Nothing unless it is sound.
std::optional<Puzzle> parsePuzzle(std::string_view text, Goal goal = Goal::Win);

/// The course is a table with tabs between these columns. Its boards are 15 x 15.
inline constexpr std::string_view courseHeader = "rule\tgoal\tthemes\trating\tmoves\tsolution";
/// Precondition: the position was reached by moves from the empty board.
std::string formatCourseRow(const Puzzle &puzzle);
/// Nothing unless it is sound.
std::optional<Puzzle> parseCourseRow(std::string_view row);

} // namespace lian::review
