#pragma once

#include "search/Position.h"
#include "search/Score.h"
#include "search/network/Sight.h"

#include <algorithm>
#include <array>
#include <cstdlib>

// What each of the network's weights means. The engine, in integers, and the trainer, in real
// numbers, both follow this. docs/dev/gomoku-engine.md has the picture.

namespace lian::search::network {

/// A free cell has this many features as each colour sees it.
inline constexpr int viewWidth = 32;
inline constexpr int cellWidth = 2 * viewWidth;
inline constexpr int hiddenWidth = 32;

// The integer that stands for 1, and the highest value, at each stage.
inline constexpr int featureUnit = 64;
inline constexpr int highestFeature = 127; ///< So that the largest board's sum fits 16 bits.
inline constexpr int pooledUnit = 512;
inline constexpr int highestPooled = 4095; ///< So that a layer's sum fits 32 bits.
inline constexpr int hiddenUnit = 256;
inline constexpr int highestHidden = 4 * hiddenUnit;
inline constexpr int highestFactor = 16 * hiddenUnit; ///< Of a feature, towards a priority.
inline constexpr int factorUnit = 1024;
inline constexpr Score highestDoubt = 2 * scorePerLogit;

/// Renju is a different game for each colour. The other rules treat the colours alike.
enum class Player { Freestyle, Standard, Caro, RenjuBlack, RenjuWhite };
inline constexpr int playerCount = static_cast<int>(Player::RenjuWhite) + 1;

constexpr Player playerFor(gomoku::Rule rule, Stone colour)
{
    switch (rule) {
    case gomoku::Rule::Standard:
        return Player::Standard;
    case gomoku::Rule::Caro:
    case gomoku::Rule::CaroOverline: // The network has not been trained on it.
        return Player::Caro;
    case gomoku::Rule::Renju:
        return colour == Stone::Black ? Player::RenjuBlack : Player::RenjuWhite;
    case gomoku::Rule::Freestyle:
        break;
    }
    return Player::Freestyle;
}

/// A table within the one array of all weights.
struct Block
{
    const char *name = nullptr; ///< As the trainer knows it.
    int start = 0;
    int rows = 0;
    int width = 0;
    int unit = 0; ///< The integer that stands for 1.

    constexpr int row(int index) const { return start + index * width; }
    constexpr int end() const { return row(rows); }
};

/// No weight is further than this from zero, in its block's unit.
inline constexpr int weightLimit = 4;

namespace blocks {

inline constexpr int patternPairs = patternCount * patternCount;
inline constexpr int threatPairs = threatCount * threatCount;
inline constexpr int stepReach = 4;
inline constexpr int stepCount = (stepReach + 1) * (stepReach + 2) / 2;
inline constexpr int sizeCount = gomoku::Board::maxSize - gomoku::Board::minSize + 1;

// A cell's features.
inline constexpr Block sights{"sights", 0, sightCount, viewWidth, featureUnit};
inline constexpr Block patterns{"patterns", sights.end(), patternPairs, viewWidth, featureUnit};
inline constexpr Block ownPatterns{"own_patterns", patterns.end(), playerCount *patternPairs,
                                   viewWidth, featureUnit};
// The first layer, whose biases depend on who is to move and the board's size. No sight reaches far
// enough to tell how much room there is.
inline constexpr Block first{"first", ownPatterns.end(), hiddenWidth, cellWidth, factorUnit};
inline constexpr Block players{"players", first.end(), playerCount, hiddenWidth, hiddenUnit};
inline constexpr Block sizes{"sizes", players.end(), sizeCount, hiddenWidth, hiddenUnit};
// From the first layer to the score.
inline constexpr Block second{"second", sizes.end(), hiddenWidth, hiddenWidth, factorUnit};
inline constexpr Block secondBias{"second_bias", second.end(), 1, hiddenWidth, hiddenUnit};
inline constexpr Block value{"value", secondBias.end(), 1, hiddenWidth, factorUnit};
// From both layers to the doubt.
inline constexpr Block doubt{"doubt", value.end(), 2, hiddenWidth, factorUnit};
// From the first layer to how much each of a cell's features makes it worth playing on. The biases
// depend on both colours' strongest threats.
inline constexpr Block policy{"policy", doubt.end(), cellWidth, hiddenWidth, factorUnit};
inline constexpr Block policyBias{"policy_bias", policy.end(), threatPairs, cellWidth, hiddenUnit};
// Added to a move's priority.
inline constexpr Block moveThreats{"move_threats", policyBias.end(), playerCount, threatPairs,
                                   scorePerLogit};
inline constexpr Block moveSteps{"move_steps", moveThreats.end(), 2, stepCount, scorePerLogit};
inline constexpr Block doubtBias{"doubt_bias", moveSteps.end(), 1, 1, factorUnit};

inline constexpr std::array all{sights, patterns,   ownPatterns, first,     players,
                                sizes,  second,     secondBias,  value,     doubt,
                                policy, policyBias, moveThreats, moveSteps, doubtBias};

} // namespace blocks

inline constexpr int weightCount = blocks::all.back().end();

inline constexpr int mostRowsOfSight = 3;

/// The rows that add up to what a sight contributes to the viewer's features. Those of the two
/// colours' patterns give a sound value to sights that are too rare to be learned by themselves.
/// A sight with no stone has only the first row, and no weight there is above zero, so cells far
/// from the play count for nothing on a board of any size.
template <typename Visit>
void forEachRowOfSight(Sight sight, gomoku::Rule rule, Stone viewer, Visit visit)
{
    const SightTable &table = SightTable::instance();
    visit(blocks::sights.row(viewer == Stone::Black ? sight : table.inverse(sight)));
    if (!table.hasStone(sight))
        return;
    const PerColour<Pattern> patterns = PatternTable::of(rule).at(table.example(sight));
    const int pair = static_cast<int>(patterns[viewer]) * patternCount
                     + static_cast<int>(patterns[opposite(viewer)]);
    visit(blocks::patterns.row(pair));
    visit(blocks::ownPatterns.row(static_cast<int>(playerFor(rule, viewer)) * blocks::patternPairs
                                  + pair));
}

constexpr int threatPair(Threat mover, Threat waiter)
{
    return static_cast<int>(mover) * threatCount + static_cast<int>(waiter);
}

/// The mover's row, in a block that has one for each player.
inline int playerOf(const Position &position)
{
    return static_cast<int>(playerFor(position.rule(), position.mover()));
}

/// The row of blocks::sizes.
inline int sizeOf(const Position &position)
{
    return position.size() - gomoku::Board::minSize;
}

/// The row of blocks::policyBias.
inline int threatsOf(const Position &position)
{
    return threatPair(position.strongestThreat(position.mover()),
                      position.strongestThreat(position.waiter()));
}

/// Within a row of blocks::moveThreats: what a move would threaten, and what it would take from the
/// other colour.
inline int threatsOfMove(const Position &position, Cell cell)
{
    return threatPair(position.threat(cell, position.mover()),
                      position.threat(cell, position.waiter()));
}

/// Within the row for the last move or the one before: a move's step from that one. Steps out of
/// reach count as no step at all.
inline int indexOfStep(Point step)
{
    const int far = std::max(std::abs(step.x), std::abs(step.y));
    const int near = std::min(std::abs(step.x), std::abs(step.y));
    return far <= blocks::stepReach ? far * (far + 1) / 2 + near : 0;
}

} // namespace lian::search::network
