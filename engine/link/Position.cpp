#include "link/Position.h"

#include "core/Random.h"

#include <map>

namespace lian::link {
namespace {

std::uint64_t keyOf(TilePair pair)
{
    return Random(pair.first).next() ^ Random(pair.second).next();
}

} // namespace

Position::Position(const LinkBoard &board)
    : m_field(board.cells(), board.shift(), board.edge())
    , m_sights(m_field.size())
    , m_isOrderFree(board.shift() != Shift::Outward && board.shift() != Shift::Inward
                    && m_field.locks().empty())
{
    std::map<int, int> numbers;
    for (Tile tile = 0; tile < m_field.size(); ++tile) {
        const auto [entry, isNew] =
            numbers.emplace(board[m_field.originOf(tile)].kind(), kindCount());
        if (isNew)
            m_groups.emplace_back();
        m_isOrderFree = m_isOrderFree && !m_field.isFrozen(tile);
        m_kindOf.push_back(entry->second);
        Group &group = m_groups[entry->second];
        group.tiles.push_back(tile);
        m_equalPairs += group.left++;
    }
}

std::uint64_t Position::hash() const
{
    std::uint64_t sum = 0;
    for (int kind = 0; kind < kindCount(); ++kind) {
        for (const Tile tile : tilesOf(kind)) {
            const Point p = m_field.placeOf(tile);
            const int look = kind + (m_field.isFrozen(tile) ? kindCount() : 0);
            sum += Random((look * maxSide + p.y) * maxSide + p.x).next();
        }
    }
    return sum;
}

std::uint64_t Position::keyAfter(TilePair pair)
{
    if (m_isOrderFree)
        return m_gone ^ keyOf(pair);
    play(pair);
    const std::uint64_t key = hash();
    undo();
    return key;
}

void Position::play(TilePair pair)
{
    m_gone ^= keyOf(pair);
    m_field.remove(pair);
    m_line.push_back(pair);
    Group &group = m_groups[kindOf(pair.first)];
    for (const Tile tile : {pair.first, pair.second}) {
        m_equalPairs -= --group.left;
        std::swap(*std::ranges::find(group.tiles, tile), group.tiles[group.left]);
    }
}

void Position::undo()
{
    Group &group = m_groups[kindOf(m_line.back().first)];
    m_equalPairs += 2 * group.left + 1;
    group.left += 2;
    m_gone ^= keyOf(m_line.back());
    m_line.pop_back();
    m_field.undo();
}

void Position::undoTo(int depth)
{
    while (this->depth() > depth)
        undo();
}

} // namespace lian::link
