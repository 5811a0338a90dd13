#include "search/Position.h"

#include "core/Random.h"

#include <cstdlib>
#include <utility>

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

Position::Position(const Setup &setup)
    : m_rule(setup.rule)
    , m_mover(setup.mover)
    , m_reach(setup.rule == gomoku::Rule::Freestyle ? windowReach - 1 : windowReach)
    , m_patterns(&PatternTable::of(setup.rule))
    , m_shapes{{&ShapeTable::of(setup.rule, Stone::Black),
                &ShapeTable::of(setup.rule, Stone::White)}}
    , m_neighbourhoods(neighbourhoods())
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

/// Works out what a stone changes. This is much of the search's work, so it keeps its running
/// totals apart from the position, where they can stay in registers, and avoids branches.
class Position::Update
{
public:
    explicit Update(Position &position)
        : m_position(position)
        , m_changes(position.m_now->changesEnd)
    {
    }

    void clear(Cell cell)
    {
        m_changes[m_count] = {m_position.m_cells[cell], cell};
        forBothColours([&](Stone colour) { setShape(cell, colour, {}); });
        ++m_count;
    }

    template <int Direction>
    void along(Cell cell)
    {
        const Lines::Place place = Lines::placeOf(cell, Direction);
        const Window line = m_position.m_lines.window({place.line, 0});
        forEachFreeOffset(line >> (2 * place.index), m_position.m_reach, [&](int offset) {
            const Cell other = cell + offset * stepAlong(Direction);
            const auto patterns = m_position.m_patterns->at(line >> (2 * (place.index + offset)));
            CellState &state = m_position.m_cells[other];
            m_changes[m_count] = {state, other};
            forBothColours([&](Stone colour) {
                state.crossings[colour].set(Direction, patterns[colour]);
                setShape(other, colour, m_position.m_shapes[colour]->at(state.crossings[colour]));
            });
            ++m_count;
        });
    }

    void finish()
    {
        Moment &now = *m_position.m_now;
        now.changesEnd = m_changes + m_count;
        now.threatChanges = m_threatChanges;
        for (std::uint64_t rest = m_threatChanges; rest != 0; rest &= rest - 1) {
            const Change &change = m_changes[std::countr_zero(rest)];
            m_position.moveThreats(change.cell, change.before, m_position.m_cells[change.cell]);
        }
    }

private:
    void setShape(Cell cell, Stone colour, Shape to)
    {
        const Shape from = std::exchange(m_position.m_cells[cell].shapes[colour], to);
        m_threatChanges |= std::uint64_t{from.threat() != to.threat()} << m_count;
    }

    Position &m_position;
    Change *m_changes;
    int m_count = 0;
    std::uint64_t m_threatChanges = 0;
};

inline void Position::moveThreats(Cell cell, const CellState &from, const CellState &to)
{
    forBothColours([&](Stone colour) {
        const auto before = static_cast<int>(from.shapes[colour].threat());
        const auto after = static_cast<int>(to.shapes[colour].threat());
        m_threatCells[colour][before].erase(cell);
        m_threatCells[colour][after].insert(cell);
        --m_threatCounts[colour][before];
        ++m_threatCounts[colour][after];
    });
}

void Position::place(Cell cell, Stone colour)
{
    m_now->key ^= keyOf(cell, colour);
    m_now->near |= m_neighbourhoods[cell];
    m_free.erase(cell);
    m_lines.toggle(cell, colour);

    Update update(*this);
    update.clear(cell);
    update.along<0>(cell);
    update.along<1>(cell);
    update.along<2>(cell);
    update.along<3>(cell);
    update.finish();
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

    const Moment &undone = *m_now--;
    const std::span<const Change> changes(m_now->changesEnd, undone.changesEnd);
    for (std::uint64_t rest = undone.threatChanges; rest != 0; rest &= rest - 1) {
        const Change &change = changes[std::countr_zero(rest)];
        moveThreats(change.cell, m_cells[change.cell], change.before);
    }
    for (const Change &change : changes)
        m_cells[change.cell] = change.before;
}

} // namespace lian::search
