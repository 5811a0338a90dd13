#include "search/Position.h"

#include "core/Random.h"

#include <cstdlib>
#include <utility>

namespace lian::search {
namespace {

using gomoku::Board;

constexpr int changesPerStone = 2 * (1 + directionCount * 2 * windowReach);

/// For each cell, those within two steps, and within three along a line.
const std::vector<CellSet> &neighbourhoods()
{
    static const std::vector<CellSet> table = [] {
        std::vector<CellSet> sets(cellCount);
        const Board board(Board::maxSize);
        for (const Point point : board.points()) {
            for (const Point corner : PointRange(7, 7)) {
                const Point step = corner - Point{3, 3};
                const bool close = std::abs(step.x) < 3 && std::abs(step.y) < 3;
                const bool inLine = step.x % 3 == 0 && step.y % 3 == 0;
                if ((close || inLine) && board.contains(point + step))
                    sets[cellAt(point)].insert(cellAt(point + step));
            }
        }
        return sets;
    }();
    return table;
}

/// The cells that could be in one five with a new stone in the middle and another of the stones.
/// Nowhere else can the new stone raise a pattern to a three or more.
Star partners(Star stones, Star obstacles)
{
    const auto firstOfFiveWith = [](Star cells) {
        return cells | cells.back(1) | cells.back(2) | cells.back(3) | cells.back(4);
    };
    const Star firsts =
        (Star::between(-4, 0) & firstOfFiveWith(stones)) - firstOfFiveWith(obstacles);
    return firsts | firsts.forward(1) | firsts.forward(2) | firsts.forward(3) | firsts.forward(4);
}

} // namespace

Position::Position(const Setup &setup)
    : m_rule(setup.rule)
    , m_size(setup.board.size())
    , m_mover(setup.mover)
    , m_reach(setup.rule == gomoku::Rule::Freestyle ? windowReach - 1 : windowReach)
    , m_patterns(&PatternTable::of(setup.rule))
    , m_shapeTables{{&ShapeTable::of(setup.rule, Stone::Black),
                     &ShapeTable::of(setup.rule, Stone::White)}}
    , m_neighbourhoods(neighbourhoods())
    , m_lines(setup.board)
    , m_shaped(setup.board.size())
    , m_changes(setup.board.size() * setup.board.size() * changesPerStone)
    , m_moments(setup.board.size() * setup.board.size() + 2)
    , m_now(&m_moments[1])
{
    m_now->changesEnd = m_changes.data();
    for (const Point point : setup.board.points()) {
        const Cell cell = cellAt(point);
        if (setup.board.isFree(point)) {
            m_free.insert(cell);
            for (const Stone colour : colours)
                setShape(cell, colour, currentShape(cell, colour));
        } else {
            m_now->key ^= keyOf(cell, setup.board.at(point));
            m_now->near |= m_neighbourhoods[cell];
        }
    }
    // Passes and set-up stones mean that the stones do not tell whose move it is.
    const int rule = static_cast<int>(m_rule);
    const int game = (rule / 4 * Board::maxSize + setup.board.size()) * 4 + rule % 4 + 1;
    const bool oddStones = setup.board.count(Stone::None) % 2 != 0;
    m_now->key ^= keyOf(cellCount + 2 * game + (oddStones == (m_mover == Stone::Black) ? 1 : 0),
                        Stone::Black);
}

std::uint64_t Position::keyOf(Cell cell, Stone colour)
{
    return Random(static_cast<std::uint64_t>(cell) << 2 | static_cast<unsigned>(colour)).next();
}

std::vector<Point> Position::moves() const
{
    std::vector<Point> points;
    for (const Moment *moment = &m_moments[2]; moment <= m_now; ++moment)
        points.push_back(pointOf(moment->move));
    return points;
}

CellSet Position::nearCells() const
{
    CellSet near = m_now->near;
    return near &= m_free;
}

Pattern Position::bestPattern(Cell cell, Stone colour) const
{
    Pattern best = Pattern::Dead;
    for (int direction = 0; direction < directionCount; ++direction)
        best = std::max(best, pattern(cell, colour, direction));
    return best;
}

Threat Position::strongestThreat(Stone colour) const
{
    int threat = threatCount - 1;
    while (threat > 0 && !has(colour, Threat(threat)))
        --threat;
    return Threat(threat);
}

inline Shape Position::currentShape(Cell cell, Stone colour) const
{
    return m_shapeTables[colour]->at({pattern(cell, colour, 0), pattern(cell, colour, 1),
                                      pattern(cell, colour, 2), pattern(cell, colour, 3)});
}

inline void Position::setShape(Cell cell, Stone colour, Shape shape)
{
    const Shape old = std::exchange(m_shapes[cell][colour], shape);
    const auto before = static_cast<int>(old.threat());
    const auto after = static_cast<int>(shape.threat());
    m_threatCells[colour][before].erase(cell);
    m_threatCells[colour][after].insert(cell);
    --m_threatCounts[colour][before];
    ++m_threatCounts[colour][after];
    m_shaped.toggle(cell, (old == Shape()) == (shape == Shape()) ? Stone::None : colour);
}

/// Notes the new shape of each cell where it differs, and returns the end of those notes.
template <Stone Colour>
Position::Change *Position::review(Cell middle, Star cells, Change *changes)
{
    cells.forEach([&](const Star::Ray &ray) {
        const Cell cell = middle + ray.step;
        const Shape now = currentShape(cell, Colour);
        *changes = {static_cast<std::uint16_t>(cell), Colour, now};
        changes += now == shape(cell, Colour) ? 0 : 1;
    });
    return changes;
}

/// This is much of the search's work. Most cells threaten nothing before or after, so it finds the
/// few that might, and avoids branches that the processor would mispredict.
template <Stone Mover>
void Position::updateShapes(Cell cell)
{
    constexpr Stone waiter = opposite(Mover);
    const PerColour<Star> taken = m_lines.takenAround(cell);
    const PerColour<Star> shaped = m_shaped.takenAround(cell);
    const Star free = Star::between(-windowReach, windowReach) - taken[Mover] - taken[waiter];
    const Star stones = taken[Mover] - taken[waiter] - Star::between(0, 0);
    const Star raised =
        ((partners(stones, taken[waiter]) & free) - shaped[Mover]).where([&](const Star::Ray &ray) {
            return givesShape(pattern(cell + ray.step, Mover, ray.direction));
        });

    Change *const first = m_now->changesEnd;
    Change *end = first;
    for (const Stone colour : colours) {
        *end = {static_cast<std::uint16_t>(cell), colour, Shape()};
        end += shape(cell, colour) == Shape() ? 0 : 1;
    }
    end = review<Mover>(cell, raised | (free & shaped[Mover]), end);
    end = review<waiter>(cell, free & shaped[waiter], end);
    m_now->changesEnd = end;
    for (Change &change : std::span(first, end)) {
        const Shape now = std::exchange(change.other, shape(change.cell, change.colour));
        setShape(change.cell, change.colour, now);
    }
}

void Position::place(Cell cell)
{
    m_now[1] = m_now[0];
    ++m_now;
    m_now->move = cell;
    m_now->key ^= keyOf(cell, m_mover);
    m_now->near |= m_neighbourhoods[cell];
    m_free.erase(cell);
    m_lines.toggle(cell, m_mover);
    m_mover = waiter();
}

void Position::noteThreats()
{
    if (m_mover == Stone::White)
        updateShapes<Stone::Black>(lastMove());
    else
        updateShapes<Stone::White>(lastMove());
}

void Position::undo()
{
    m_mover = waiter();
    m_free.insert(m_now->move);
    m_lines.toggle(m_now->move, m_mover);

    const Moment &undone = *m_now--;
    for (const Change change : std::span(m_now->changesEnd, undone.changesEnd))
        setShape(change.cell, change.colour, change.other);
}

} // namespace lian::search
