#include "search/FourRun.h"

#include "search/Tactics.h"

namespace lian::search {
namespace {

/// Adds where the waiter would make a four in line with its stone on `block`.
void addCounterFours(CellSet &cells, const Position &position, Cell block)
{
    const Stone defender = position.waiter();
    for (int direction = 0; direction < directionCount; ++direction) {
        position.forEachAddition(block, direction, defender, defender,
                                 [&](Cell other, Pattern made) {
                                     if (made >= Pattern::ClosedFour || made == Pattern::Foul)
                                         cells.insert(other);
                                 });
    }
}

} // namespace

Weaknesses weaknessesOf(Position &position, std::span<const Cell> line)
{
    Weaknesses found{.areAll = !isCaro(position.rule()) && line.size() % 2 == 1};
    position.pass();
    found.cells = foursOf(position);
    position.pass();

    const Stone attacker = position.mover();
    for (const Cell cell : line)
        found.cells.insert(cell);
    for (const Cell cell : line.first(line.size() - 1)) {
        const bool isBlock = position.mover() != attacker;
        if (position.shape(isBlock ? *blocksOfFive(position).begin() : cell, position.mover())
                .mayBeFoul())
            found.areAll = false;
        position.play(cell);
        if (isBlock && &cell != &line[line.size() - 2])
            addCounterFours(found.cells, position, cell);
    }
    for (std::size_t played = 1; played < line.size(); ++played)
        position.undo();
    return found;
}

bool winsBy(Position &position, std::span<const Cell> line)
{
    const Stone attacker = position.mover();
    const Stone defender = position.waiter();
    if (position.has(attacker, Threat::Five))
        return true;
    if (line.size() < 3 || !position.freeCells().contains(line.front())
        || position.isForbidden(line.front(), attacker))
        return false;

    position.play(line.front());
    bool wins = position.has(attacker, Threat::Five) && !position.has(defender, Threat::Five);
    for (const Cell block : wins ? blocksOfFive(position) : CellSet()) {
        if (wins && !position.isForbidden(block, defender)) {
            position.play(block);
            wins = winsBy(position, line.subspan(2));
            position.undo();
        }
    }
    position.undo();
    return wins;
}

} // namespace lian::search
