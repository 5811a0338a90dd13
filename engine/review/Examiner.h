#pragma once

#include "review/Puzzle.h"

namespace lian::review {

/// What became of a move in a puzzle.
struct Ruling
{
    enum class Kind { Solved, GoesOn, Wrong };

    Kind kind = Kind::Wrong;
    /// The opponent's answer if the puzzle goes on. For a wrong move, its refutation, which is a
    /// whole line where it wins and is short.
    std::vector<Point> reply;
    bool isLost = false; ///< The wrong move is proved to lose.
};

/// Judges moves in puzzles by the solver, so that any move that does the job is accepted.
class Examiner
{
public:
    /// The size of an ordinary search. One that leaves a side all but lost goes on to ten times
    /// that.
    static constexpr std::int64_t defaultNodes = 200'000;

    /// After a stop, what it returns is worthless.
    explicit Examiner(search::Engine &engine, std::int64_t nodes = defaultNodes,
                      std::stop_token stop = {});

    /// `now` is the puzzle's position after the moves accepted so far. The solution is taken on
    /// trust. Precondition: the point is free, and no foul unless the goal is to find one.
    Ruling rule(const Puzzle &puzzle, const gomoku::GameState &now, Point move);
    /// A right move.
    Point advise(const Puzzle &puzzle, const gomoku::GameState &now);
    /// Whether the solution of a win or a defence holds when it is not taken on trust.
    bool proves(const Puzzle &puzzle);
    /// The mover's win, or else its defence against a threat. Nothing if neither is found.
    std::optional<Puzzle> pose(const gomoku::GameState &position);

private:
    search::Line bestLine(const search::Setup &setup, int effort = 1);
    search::Line settledLine(const search::Setup &setup);
    Ruling ruleAfresh(const Puzzle &puzzle, const gomoku::GameState &now, Point move);
    Ruling ruleOnAttack(const search::Setup &after);
    Ruling ruleOnDefence(const search::Setup &after);
    Ruling ruleOnImprovement(const Puzzle &puzzle, Point move);
    Ruling refuted(const search::Setup &after, const search::Line &answer);

    search::Engine &m_engine;
    std::int64_t m_nodes;
    std::stop_token m_stop;
};

} // namespace lian::review
