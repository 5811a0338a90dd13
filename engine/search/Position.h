#pragma once

#include "search/Lines.h"
#include "search/Setup.h"
#include "search/Shape.h"

#include <cstdint>
#include <span>
#include <vector>

namespace lian::search {

/// The search's board. It knows what either colour would threaten on every free cell, and keeps
/// that up to date by looking only along the four lines through each new stone.
class Position
{
public:
    explicit Position(const Setup &setup);

    gomoku::Rule rule() const { return m_rule; }
    int size() const { return m_size; }
    Stone mover() const { return m_mover; }
    Stone waiter() const { return opposite(m_mover); }
    std::uint64_t key() const { return m_now->key; }
    std::uint64_t keyAfter(Cell cell) const { return key() ^ keyOf(cell, m_mover); }
    std::uint64_t keyAfter(Cell cell, Cell reply) const
    {
        return keyAfter(cell) ^ keyOf(reply, waiter());
    }
    /// The stone played `age` moves before the last one, or noCell. Precondition: age is 0 or 1.
    Cell lastMove(int age = 0) const { return (m_now - age)->move; }
    /// The stones played since the setup.
    std::vector<Point> moves() const;

    const CellSet &freeCells() const { return m_free; }
    /// The free cells close enough to a stone to be worth a look.
    CellSet nearCells() const;

    /// Precondition: the cell is free.
    Shape shape(Cell cell, Stone colour) const { return m_shapes[cell][colour]; }
    Threat threat(Cell cell, Stone colour) const { return shape(cell, colour).threat(); }
    Pattern pattern(Cell cell, Stone colour, int direction) const
    {
        return m_patterns->at(m_lines.window(cell, direction))[colour];
    }
    /// Whether the mover would make at least a three there.
    bool isAttack(Cell cell) const { return threat(cell, m_mover) != Threat::None; }
    /// The highest of the cell's four patterns.
    Pattern bestPattern(Cell cell, Stone colour) const;
    bool isForbidden(Cell cell, Stone colour) const
    {
        return shape(cell, colour).mayBeFoul() && Lines(m_lines).isFoul(cell);
    }

    /// Where the colour would make exactly that threat. Precondition: it is not None.
    const CellSet &cells(Stone colour, Threat threat) const
    {
        return m_threatCells[colour][static_cast<int>(threat)];
    }
    bool has(Stone colour, Threat threat) const
    {
        return m_threatCounts[colour][static_cast<int>(threat)] != 0;
    }
    Threat strongestThreat(Stone colour) const;

    /// Calls `visit(other, pattern)` for each free cell in line with `cell`, giving the pattern
    /// that `colour` would have along that line on `cell` if `added` stood on the other.
    template <typename Visit>
    void forEachAddition(Cell cell, int direction, Stone colour, Stone added, Visit visit) const
    {
        const Window window = m_lines.window(cell, direction);
        forEachFreeOffset(window, m_reach, [&](int offset) {
            visit(cell + offset * stepAlong(direction),
                  m_patterns->at(withStone(window, offset, added))[colour]);
        });
    }

    /// Precondition: the cell is free.
    void play(Cell cell)
    {
        place(cell);
        noteThreats();
    }
    /// The quick half of play(). Shapes and threats are out of date until noteThreats() or undo().
    void place(Cell cell);
    void noteThreats();
    /// Precondition: a stone has been played since the setup.
    void undo();
    /// Gives the move to the other colour. A second pass takes it back, and must precede undo().
    void pass()
    {
        constexpr std::uint64_t keyOfPass = 0x9e37'79b9'7f4a'7c15;
        m_now->key ^= keyOfPass;
        m_mover = waiter();
    }

    Position(const Position &) = delete;
    Position &operator=(const Position &) = delete;

private:
    /// A shape that a move changed.
    struct Change
    {
        std::uint16_t cell;
        Stone colour;
        Shape other; ///< The new shape until it is set, and from then on the old one.
    };

    /// What is cheaper to copy than to take back.
    struct Moment
    {
        CellSet near;
        std::uint64_t key = 0;
        Cell move = noCell;
        Change *changesEnd = nullptr;
    };

    static std::uint64_t keyOf(Cell cell, Stone colour);
    Shape currentShape(Cell cell, Stone colour) const;
    void setShape(Cell cell, Stone colour, Shape shape);
    template <Stone Colour>
    Change *review(Cell middle, Star cells, Change *changes);
    template <Stone Mover>
    void updateShapes(Cell cell);

    gomoku::Rule m_rule;
    int m_size;
    Stone m_mover;
    int m_reach; ///< How far along a line a stone can change a pattern.
    const PatternTable *m_patterns;
    PerColour<const ShapeTable *> m_shapeTables;
    std::span<const CellSet> m_neighbourhoods;

    Lines m_lines;
    CellSet m_free;
    std::array<PerColour<Shape>, cellCount> m_shapes;
    Lines m_shaped; ///< A cell has the bit of each colour whose shape there is not the plain one.
    PerColour<std::array<CellSet, threatCount>> m_threatCells;
    PerColour<std::array<int, threatCount>> m_threatCounts;
    std::vector<Change> m_changes;
    std::vector<Moment> m_moments;
    Moment *m_now;
};

} // namespace lian::search
