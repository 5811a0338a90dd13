#include "search/Tactics.h"

#include <cstdlib>

namespace lian::search {
namespace {

using gomoku::Rule;

bool foulsApply(const Position &position, Stone colour)
{
    return position.rule() == Rule::Renju && colour == Stone::Black;
}

/// Adds the cells on which the other colour would bring a line's pattern below `needed`.
void addSpoilers(CellSet &cells, const Position &position, Cell cell, Stone colour, int direction,
                 Pattern needed)
{
    position.forEachAddition(cell, direction, colour, opposite(colour),
                             [&](Cell other, Pattern left) {
                                 if (left < needed)
                                     cells.insert(other);
                             });
}

/// The cell itself, and those on which the other colour would weaken one of its lines of at least
/// `weakest`.
CellSet spoilersOf(const Position &position, Cell cell, Stone colour, Pattern weakest)
{
    CellSet cells;
    cells.insert(cell);
    for (int direction = 0; direction < directionCount; ++direction) {
        const Pattern pattern = position.pattern(cell, colour, direction);
        if (pattern >= weakest) {
            addSpoilers(cells, position, cell, colour, direction,
                        isOpenThree(pattern) ? Pattern::OpenThree : pattern);
        }
    }
    return cells;
}

/// The five point of the closed four that `colour` would make on the cell.
Cell fivePointAfter(const Position &position, Cell cell, Stone colour)
{
    int direction = 0;
    while (position.pattern(cell, colour, direction) != Pattern::ClosedFour)
        ++direction;
    Cell point = noCell;
    position.forEachAddition(cell, direction, colour, colour, [&](Cell other, Pattern pattern) {
        if (pattern == Pattern::Five)
            point = other;
    });
    return point;
}

/// Whether the colour could make a four or better on the cell, foul or not.
bool makesFour(const Position &position, Cell cell, Stone colour)
{
    const Shape shape = position.shape(cell, colour);
    return shape.threat() >= Threat::Four || shape.mayBeFoul();
}

/// A four and three that wins because its block is no four. Caro has several blocks, and Black's
/// three may prove false in Renju, so those are left to the search.
std::optional<Cell> winningFourThree(const Position &position, Stone colour)
{
    if (!position.has(colour, Threat::FourThree) || isCaro(position.rule())
        || foulsApply(position, colour))
        return std::nullopt;
    for (const Cell cell : position.cells(colour, Threat::FourThree)) {
        if (!makesFour(position, fivePointAfter(position, cell, colour), opposite(colour)))
            return cell;
    }
    return std::nullopt;
}

std::optional<CellSet> repliesToOpenFours(const Position &position)
{
    const Stone waiter = position.waiter();
    std::optional<CellSet> replies;
    for (const Cell cell : position.cells(waiter, Threat::OpenFour)) {
        if (position.isForbidden(cell, waiter))
            continue;
        const CellSet spoilers = spoilersOf(position, cell, waiter, Pattern::ClosedFour);
        if (replies)
            *replies &= spoilers;
        else
            replies = spoilers;
    }
    return replies;
}

CellSet repliesToFourThree(const Position &position, Cell cell)
{
    const Stone mover = position.mover();
    CellSet replies = spoilersOf(position, cell, position.waiter(), Pattern::OpenThree);
    // The other defence is to prepare so that the block will be a four.
    const Cell block = fivePointAfter(position, cell, position.waiter());
    for (int direction = 0; direction < directionCount; ++direction) {
        if (position.pattern(block, mover, direction) < Pattern::ClosedThree)
            continue;
        position.forEachAddition(block, direction, mover, mover, [&](Cell other, Pattern pattern) {
            if (pattern >= Pattern::ClosedFour)
                replies.insert(other);
        });
    }
    return replies;
}

} // namespace

std::optional<int> pliesToPlainWin(const Position &position)
{
    const Stone mover = position.mover();
    if (position.has(mover, Threat::Five))
        return 1;
    if (position.has(position.waiter(), Threat::Five))
        return std::nullopt;
    if (position.has(mover, Threat::OpenFour)) {
        for (const Cell cell : position.cells(mover, Threat::OpenFour)) {
            if (!position.isForbidden(cell, mover))
                return 3;
        }
    }
    if (winningFourThree(position, mover))
        return 5;
    if (position.has(mover, Threat::DoubleThree) && !foulsApply(position, mover)
        && position.strongestThreat(position.waiter()) < Threat::Four)
        return 5;
    return std::nullopt;
}

CellSet blocksOfFive(const Position &position)
{
    const CellSet &fives = position.cells(position.waiter(), Threat::Five);
    if (isCaro(position.rule()))
        return spoilersOf(position, *fives.begin(), position.waiter(), Pattern::Five);
    CellSet first;
    first.insert(*fives.begin());
    return first;
}

Cell nearestLegalMove(const Position &position, Cell block)
{
    const auto distance = [block](Cell cell) {
        const Point step = pointOf(cell) - pointOf(block);
        return step.x * step.x + step.y * step.y;
    };
    Cell nearest = noCell;
    for (const Cell cell : position.freeCells()) {
        if (!position.isForbidden(cell, position.mover())
            && (nearest == noCell || distance(cell) < distance(nearest)))
            nearest = cell;
    }
    return nearest;
}

CellSet foursOf(const Position &position, Threat weakest)
{
    CellSet fours;
    for (int threat = static_cast<int>(weakest); Threat(threat) < Threat::Five; ++threat) {
        if (position.has(position.mover(), Threat(threat)))
            fours |= position.cells(position.mover(), Threat(threat));
    }
    return fours;
}

bool buildsOn(const Position &position, Cell cell, Cell previous)
{
    const Point step = pointOf(cell) - pointOf(previous);
    const int distance = std::max(std::abs(step.x), std::abs(step.y));
    if (distance >= windowReach)
        return false;
    for (int direction = 0; direction < directionCount; ++direction) {
        if (std::abs(cell - previous) == distance * std::abs(stepAlong(direction)))
            return position.pattern(cell, position.mover(), direction) >= Pattern::ClosedThree;
    }
    return false;
}

std::optional<CellSet> forcedReplies(const Position &position)
{
    std::optional<CellSet> replies;
    if (position.has(position.waiter(), Threat::OpenFour))
        replies = repliesToOpenFours(position);
    else if (const auto cell = winningFourThree(position, position.waiter()))
        replies = repliesToFourThree(position, *cell);
    if (replies)
        *replies |= foursOf(position);
    return replies;
}

} // namespace lian::search
