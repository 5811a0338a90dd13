#include "search/Position.h"

#include "core/Random.h"

#include <cstdlib>

namespace lian::search {
namespace {

using gomoku::Board;

constexpr int changesPerStone = 1 + directionCount * 2 * windowReach;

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

} // namespace

Position::Position(const Setup &setup, const Evaluation &evaluation)
    : m_rule(setup.rule)
    , m_mover(setup.mover)
    , m_reach(setup.rule == gomoku::Rule::Freestyle ? windowReach - 1 : windowReach)
    , m_patterns(&PatternTable::of(setup.rule))
    , m_shapes{{&ShapeTable::of(setup.rule, Stone::Black),
                &ShapeTable::of(setup.rule, Stone::White)}}
    , m_evaluation(&evaluation)
    , m_lines(setup.board.size())
    , m_changes(setup.board.size() * setup.board.size() * changesPerStone)
    , m_moments(setup.board.size() * setup.board.size() + 2)
    , m_now(&m_moments[1])
{
    for (const Point point : setup.board.points()) {
        const Cell cell = cellAt(point);
        m_free.insert(cell);
        for (const Stone colour : colours) {
            Crossing &crossing = m_cells[cell].crossings[colour];
            for (int direction = 0; direction < directionCount; ++direction)
                crossing.set(direction, m_patterns->at(m_lines.window(cell, direction))[colour]);
            m_cells[cell].shapes[colour] = m_shapes[colour]->at(crossing);
        }
    }

    m_now->changesEnd = m_changes.data();
    for (const Point point : setup.board.points()) {
        if (!setup.board.isFree(point))
            place(cellAt(point), setup.board.at(point));
    }
    // Passes and set-up stones mean that the stones do not tell whose move it is.
    const int game = (setup.board.size() * 4 + static_cast<int>(m_rule)) + 1;
    const bool oddStones = setup.board.count(Stone::None) % 2 != 0;
    m_now->key ^= keyOf(cellCount + 2 * game + (oddStones == (m_mover == Stone::Black) ? 1 : 0),
                        Stone::Black);
}

std::uint64_t Position::keyOf(Cell cell, Stone colour)
{
    return Random(static_cast<std::uint64_t>(cell) << 2 | static_cast<unsigned>(colour)).next();
}

CellSet Position::nearCells() const
{
    CellSet near = m_now->near;
    return near &= m_free;
}

Threat Position::strongestThreat(Stone colour) const
{
    int threat = threatCount - 1;
    while (threat > 0 && !has(colour, Threat(threat)))
        --threat;
    return Threat(threat);
}

inline void Position::moveBetweenSets(Cell cell, Stone colour, Threat from, Threat to)
{
    m_threatCells[colour][static_cast<int>(from)].erase(cell);
    m_threatCells[colour][static_cast<int>(to)].insert(cell);
}

inline void Position::replace(Cell cell, const CellState &state)
{
    const CellState before = m_cells[cell];
    *m_now->changesEnd++ = {before, cell};
    m_cells[cell] = state;
    for (const Stone colour : colours) {
        const Shape from = before.shapes[colour];
        const Shape to = state.shapes[colour];
        m_evaluation->update(m_now->sums, colour, from, to);
        if (from.threat() != to.threat()) {
            --m_now->threatCounts[colour][static_cast<int>(from.threat())];
            ++m_now->threatCounts[colour][static_cast<int>(to.threat())];
            moveBetweenSets(cell, colour, from.threat(), to.threat());
        }
    }
}

template <int Direction>
void Position::updateLine(Cell cell)
{
    const Lines::Place place = Lines::placeOf(cell, Direction);
    forEachFreeOffset(m_lines.window(place), m_reach, [&](int offset) {
        const Cell other = cell + offset * stepAlong(Direction);
        const auto patterns = m_patterns->at(m_lines.window({place.line, place.index + offset}));
        CellState state = m_cells[other];
        for (const Stone colour : colours) {
            state.crossings[colour].set(Direction, patterns[colour]);
            state.shapes[colour] = m_shapes[colour]->at(state.crossings[colour]);
        }
        replace(other, state);
    });
}

void Position::place(Cell cell, Stone colour)
{
    m_now->key ^= keyOf(cell, colour);
    m_now->near |= neighbourhoods()[cell];
    m_free.erase(cell);
    m_lines.toggle(cell, colour);
    replace(cell, {});
    updateLine<0>(cell);
    updateLine<1>(cell);
    updateLine<2>(cell);
    updateLine<3>(cell);
}

void Position::play(Cell cell)
{
    m_now[1] = m_now[0];
    ++m_now;
    m_now->move = cell;
    place(cell, m_mover);
    m_mover = waiter();
}

void Position::undo()
{
    m_mover = waiter();
    m_free.insert(m_now->move);
    m_lines.toggle(m_now->move, m_mover);
    const Change *end = m_now->changesEnd;
    --m_now;
    for (const Change *change = m_now->changesEnd; change != end; ++change) {
        CellState &state = m_cells[change->cell];
        for (const Stone colour : colours) {
            const Threat from = state.shapes[colour].threat();
            const Threat to = change->before.shapes[colour].threat();
            if (from != to)
                moveBetweenSets(change->cell, colour, from, to);
        }
        state = change->before;
    }
}

} // namespace lian::search
