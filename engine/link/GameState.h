#pragma once

#include "core/Random.h"
#include "core/Result.h"
#include "link/Bomb.h"
#include "link/Dealer.h"
#include "link/Paths.h"
#include "link/Plan.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace lian::link {

enum class Refusal {
    NotATile, ///< Or a tile that the bomb does not reach.
    SameTile,
    Frozen,
    DifferentKinds,
    NoPath,
    NoneLeft, ///< Of the item that was asked for.
    AlreadyWon,
    OutOfTurn, ///< Or the match is over.
    NotAShuffle, ///< The board has other tiles, walls or rules than this one.
};

/// What there is to show of a pair or a bomb.
struct Removal
{
    /// Where the tiles were before anything slid. A bomb's target is first.
    std::vector<Point> cells;
    std::vector<int> kinds; ///< One for each cell.
    std::vector<Slide> slides;
    int points = 0;
    Path path; ///< Empty for a bomb.
    int combo = 0;
    std::optional<Item> prize; ///< What the combo has earned.
    Aftermath aftermath;
    std::vector<Point> clocks; ///< The clock tiles that gave time.
};

struct Transition;

/// What a game is played for.
struct Stakes
{
    Goal goal;
    bool combosEarnItems = true;
    bool clearingWins = false; ///< Even if the goal is a combo.
};

/// One moment of a game, as a value. The clock is the caller's.
class GameState
{
public:
    /// A fresh deal, or a stored board with an empty solution. `random` decides the shuffles.
    GameState(const Deal &start, Items items, bool timed, Random random, Stakes stakes = {});

    const LinkBoard &board() const { return m_board; }
    Items items() const { return m_items; }
    Random random() const { return m_random; }
    /// Without the time bonus.
    int score() const { return m_score; }
    /// How many pairs in a row were quick, or 0 if there is no run to continue.
    int combo() const { return m_combo; }
    /// How soon the next pair must follow. A game whose goal is a combo allows twice as long.
    int comboWindowMs() const;
    /// The play time after which the next pair starts a new combo.
    std::int64_t comboEndsAtMs() const;
    /// All the time that pairs and clock tiles have given back.
    std::int64_t timeGainedMs() const { return m_timeGainedMs; }
    /// The guide to give to solve().
    const Plan &plan() const { return m_plan; }

    int pairsLeft() const { return m_board.tileCount() / 2; }
    Goal goal() const { return m_stakes.goal; }
    /// See Goal::leftOn().
    int goalLeft() const { return goal().leftOn(m_board.cells(), m_combo); }
    bool isWon() const { return goalLeft() == 0 || (m_stakes.clearingWins && pairsLeft() == 0); }
    /// Enough pairs are left for a goal that is a combo, if the present one stands at `combo`.
    bool hasPairsForGoal(int combo) const;
    /// Won, or cleared without the combo that was the goal.
    bool isOver() const { return isWon() || pairsLeft() == 0; }
    /// It is not over, and no two can be linked.
    bool isDeadEnd() const;

    /// `playTimeMs` is how long the game has been played, and decides the combo.
    Result<Transition, Refusal> afterPair(Move move, std::int64_t playTimeMs) const;
    Result<Transition, Refusal> afterBomb(const Bomb &bomb) const;
    /// Spends a hint. Adopt its solution too, so that the next hint carries on from it.
    Result<GameState, Refusal> afterHint() const;

    /// What a shuffle would deal now; always the same, so that undo cannot re-roll it. Among
    /// tight walls this can take a while.
    std::optional<Deal> nextShuffle() const;
    /// Spends a shuffle. `shuffled` is from nextShuffle(), or a stored board with no solution.
    Result<GameState, Refusal> afterShuffle(const Deal &shuffled) const;

    /// Makes this the plan, unless it is empty. Precondition: it clears board().
    void adoptSolution(const Solution &solution);

    // A rival's attacks, which leave a board as winnable as it was. Precondition: it has no shift.
    void mirror();
    /// Precondition: a path joins those two empty cells, so that they can be taken straight back.
    void addPair(Move cells, int kind);

private:
    Removal remove(std::vector<Point> tiles, int points);

    LinkBoard m_board;
    Items m_items;
    Items m_itemsAtStart; ///< A combo earns only the sorts that the game began with.
    Stakes m_stakes;
    bool m_timed;
    Random m_random;
    Plan m_plan;
    int m_score = 0;
    int m_combo = 0;
    std::int64_t m_lastPairMs = 0;
    std::int64_t m_timeGainedMs = 0;
};

struct Transition
{
    GameState state;
    Removal removal;
};

/// Deals the layout and starts a game with its items and time.
Result<GameState, DealError> startGame(const Layout &layout, std::uint64_t seed);

} // namespace lian::link
