#include "gomoku/PositionIndex.h"

#include "core/Random.h"

namespace lian::gomoku {
namespace {

/// A hash of the stones in each orientation. The least names the position.
class Keys
{
public:
    explicit Keys(const Board &board)
        : m_size(board.size())
    {
        for (const Point point : board.points()) {
            if (!board.isFree(point))
                toggle(point, board.at(point));
        }
    }

    void toggle(Move move, Stone colour)
    {
        for (std::size_t index = 0; move && index < symmetries.size(); ++index) {
            const Point image = symmetries[index](*move, m_size);
            const int stone = (image.y * Board::maxSize + image.x) * 3 + static_cast<int>(colour);
            m_hashes[index] ^= static_cast<std::uint32_t>(Random(stone).next());
        }
    }

    std::uint32_t least() const { return std::ranges::min(m_hashes); }

private:
    int m_size;
    std::array<std::uint32_t, symmetries.size()> m_hashes{};
};

} // namespace

PositionIndex::PositionIndex(const Record &record)
{
    Keys keys(record.start.board);
    Stone colour = record.start.mover;
    m_entries.reserve(record.tree.size());
    record.tree.walk(
        [&](NodeId node) {
            keys.toggle(record.move(node), std::exchange(colour, opposite(colour)));
            m_entries.emplace_back(keys.least(), node);
            return true;
        },
        [&](NodeId node) {
            colour = opposite(colour);
            keys.toggle(record.move(node), colour);
        });
    std::ranges::sort(m_entries);
}

std::vector<PositionIndex::Twin> PositionIndex::twinsOf(const Record &record, NodeId node,
                                                        std::size_t most) const
{
    const GameState here = record.stateAt(node);
    std::vector<Twin> twins;
    for (const auto &[key, other] : std::ranges::equal_range(
             m_entries, Keys(here.board()).least(), {}, &std::pair<std::uint32_t, NodeId>::first)) {
        if (twins.size() == most)
            break;
        if (other == node || !record.tree.isAttached(other))
            continue;
        const GameState there = record.stateAt(other);
        const auto symmetry = symmetryBetween(there.board(), here.board());
        if (symmetry && there.colourToMove() == here.colourToMove())
            twins.push_back({other, *symmetry});
    }
    return twins;
}

} // namespace lian::gomoku
