#pragma once

#include "search/Shape.h"

#include <array>
#include <cstdint>

// What the evaluation's weights mean. The evaluation and the program that fits it share this.

namespace lian::search::weights {

/// A shape has a weight in each of these roles.
enum class Role {
    MoverValue, ///< Towards the score, if the colour to move could make it on some cell,
    WaiterValue, ///< or if the other colour could.
    Attack, ///< Towards a move's priority, if the move makes it,
    Defence, ///< or takes it from the other colour.
    ForcedAttack, ///< The same two, when there is an open three to answer.
    ForcedDefence,
};

inline constexpr int roleCount = static_cast<int>(Role::ForcedDefence) + 1;
inline constexpr int pairCount = patternCount * (patternCount + 1) / 2;
inline constexpr int perRole = 2 * pairCount;
inline constexpr int threatsStart = roleCount * perRole;
inline constexpr int nearnessStart = threatsStart + threatCount * threatCount;
inline constexpr int nearnessReach = 4;
inline constexpr int perNearness = (nearnessReach + 1) * (nearnessReach + 2) / 2;
inline constexpr int count = nearnessStart + 2 * perNearness;

/// Weights are stored in this fraction of a point of score.
inline constexpr int perPoint = 8;

/// The weights for one colour to move.
using Set = std::array<std::int16_t, count>;

/// Renju has a set for each colour. The other rules treat the colours alike, and share one.
enum class Player { Plain, RenjuBlack, RenjuWhite };
using Sets = std::array<Set, 3>;

constexpr Player playerFor(gomoku::Rule rule, Stone mover)
{
    if (rule != gomoku::Rule::Renju)
        return Player::Plain;
    return mover == Stone::Black ? Player::RenjuBlack : Player::RenjuWhite;
}

/// Numbers the pairs of whole numbers. Precondition: high >= low.
constexpr int pairIndex(int high, int low)
{
    return high * (high + 1) / 2 + low;
}

/// The weights that add up to a shape's: one for each two of its lines, and one more for the
/// strongest two. So a shape too rare to be fitted by itself still gets a sound weight.
constexpr std::array<int, 7> ofShape(Role role, const ShapePatterns &patterns)
{
    const auto pair = [&](int a, int b) {
        return static_cast<int>(role) * perRole
               + pairIndex(static_cast<int>(patterns[a]), static_cast<int>(patterns[b]));
    };
    return {pair(0, 1),
            pair(0, 2),
            pair(0, 3),
            pair(1, 2),
            pair(1, 3),
            pair(2, 3),
            pair(0, 1) + pairCount};
}

/// Towards the score: the strongest threat that each colour could make.
constexpr int ofThreats(Threat mover, Threat waiter)
{
    return threatsStart + static_cast<int>(mover) * threatCount + static_cast<int>(waiter);
}

/// Towards a move's priority: its step from the last move (age 0) or the one before (age 1).
/// Steps out of reach share the weight of no step at all.
constexpr int ofNearness(int age, Point step)
{
    const int x = step.x < 0 ? -step.x : step.x;
    const int y = step.y < 0 ? -step.y : step.y;
    const bool inReach = std::max(x, y) <= nearnessReach;
    return nearnessStart + age * perNearness
           + (inReach ? pairIndex(std::max(x, y), std::min(x, y)) : 0);
}

/// The weights that the programs play with.
const Sets &fitted();

} // namespace lian::search::weights
