#include "link/PairingSearch.h"

#include <utility>

namespace lian::link {

PairingSearch::PairingSearch(Position &position, Budget &budget)
    : m_position(position)
    , m_budget(budget)
    , m_banned(static_cast<std::size_t>(position.field().size() * position.field().size()))
    , m_blame(position.kindCount())
{
}

Solvability PairingSearch::run(int effort)
{
    constexpr int failuresPerEffort = 32;
    // Short runs that begin with the kinds blamed so far get out of a bad early choice. The last
    // is long, so that a proof can finish.
    for (int i = 0; i < effort && !m_budget.isSpent(); ++i) {
        m_failuresLeft = failuresPerEffort * (i + 1 == effort ? effort : 1);
        if (const Solvability solvability = search(); solvability != Solvability::Unknown)
            return solvability;
    }
    return Solvability::Unknown;
}

Solvability PairingSearch::search()
{
    const int depth = m_position.depth();
    const std::size_t bans = m_bans.size();
    const Solvability solvability = branch();
    for (; m_bans.size() > bans; m_bans.pop_back())
        m_banned[indexOf(m_bans.back())] = false;
    if (solvability != Solvability::Solvable)
        m_position.undoTo(depth);
    return solvability;
}

Solvability PairingSearch::branch()
{
    for (;;) {
        if (m_failuresLeft <= 0 || !m_budget.spendOn(m_position))
            return Solvability::Unknown;
        playSafeMoves();
        if (m_position.isClear())
            return Solvability::Solvable;
        if (!survivesRelaxation()) {
            --m_failuresLeft;
            return Solvability::Unsolvable;
        }

        const TilePair pair = *choosePair();
        m_position.play(pair);
        const Solvability solvability = search();
        if (solvability == Solvability::Solvable)
            return solvability;
        m_position.undo();
        if (solvability == Solvability::Unknown)
            return solvability;
        ++m_blame[m_position.kindOf(pair.first)];
        m_banned[indexOf(pair)] = true;
        m_bans.push_back(pair);
    }
}

void PairingSearch::playSafeMoves()
{
    constexpr std::size_t fewTiles = 6;
    for (bool played = true; played;) {
        played = false;
        for (int kind = 0; kind < m_position.kindCount(); ++kind) {
            const std::size_t left = m_position.tilesOf(kind).size();
            if (left > 0 && left <= fewTiles && (clearKind(kind) || playForcedMove(kind)))
                played = true;
        }
    }
}

/// Plays a pair in which one tile has no other partner left.
bool PairingSearch::playForcedMove(int kind)
{
    if (m_bans.empty())
        return false;
    const std::span<const Tile> tiles = m_position.tilesOf(kind);
    for (const Tile tile : tiles) {
        const auto isPartner = [&](Tile other) {
            return other != tile && isAllowed({tile, other});
        };
        if (std::ranges::count_if(tiles, isPartner) != 1)
            continue;
        const TilePair pair{tile, *std::ranges::find_if(tiles, isPartner)};
        if (m_position.field().canLink(pair)) {
            m_position.play(pair);
            return true;
        }
    }
    return false;
}

/// Removes all that is left of a kind, if that can be done now. It can never do harm.
bool PairingSearch::clearKind(int kind)
{
    if (m_position.tilesOf(kind).empty())
        return true;
    std::vector<TilePair> links;
    m_position.forEachLink(kind, [&](TilePair pair) { links.push_back(pair); });
    for (const TilePair pair : links) {
        m_position.play(pair);
        if (clearKind(kind))
            return true;
        m_position.undo();
    }
    return false;
}

/// Plays an easier game, in which a tile may also be linked to the cell of a twin that has
/// already gone. No move can spoil that game, so one pass decides it; if it is lost, so is this.
bool PairingSearch::survivesRelaxation()
{
    const TileField &field = m_position.field();
    listAllowedPairs();
    Obstacles obstacles = field.obstacles();
    m_gone.assign(field.size(), 0);
    int left = field.tilesLeft();
    const auto staysFrozen = [&](Tile tile) {
        bool isFrozen = field.isFrozen(tile);
        if (isFrozen)
            field.forEachNeighbour(field.placeOf(tile),
                                   [&](Tile other) { isFrozen = isFrozen && m_gone[other] == 0; });
        return isFrozen;
    };
    const auto settle = [&](TilePair pair) {
        if (m_gone[pair.first] != 0 && m_gone[pair.second] != 0)
            return true;
        if (staysFrozen(pair.first) || staysFrozen(pair.second)
            || !obstacles.canLink(field.placeOf(pair.first), field.placeOf(pair.second)))
            return false;
        if (field.isKey(pair.first))
            std::ranges::for_each(field.locks(), std::bind_front(&Obstacles::toggle, &obstacles));
        for (const Tile tile : {pair.first, pair.second}) {
            if (std::exchange(m_gone[tile], 1) == 0) {
                obstacles.toggle(field.placeOf(tile));
                --left;
            }
        }
        return true;
    };
    while (left > 0 && std::erase_if(m_pending, settle) > 0) {
    }
    return left == 0;
}

/// Into m_pending, whether or not they can be linked yet.
void PairingSearch::listAllowedPairs()
{
    m_pending.clear();
    for (int kind = 0; kind < m_position.kindCount(); ++kind) {
        const std::span<const Tile> tiles = m_position.tilesOf(kind);
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            for (const Tile other : tiles.first(i)) {
                if (isAllowed({tiles[i], other}))
                    m_pending.push_back({tiles[i], other});
            }
        }
    }
}

std::optional<TilePair> PairingSearch::choosePair()
{
    constexpr int noise = 16;
    std::optional<TilePair> best;
    std::int64_t bestScore = -1;
    for (int kind = 0; kind < m_position.kindCount(); ++kind) {
        m_position.forEachLink(kind, [&](TilePair pair) {
            const std::int64_t score = (m_blame[kind] + 1) * (noise + m_random.below(noise));
            if (score > bestScore && isAllowed(pair)) {
                best = pair;
                bestScore = score;
            }
        });
    }
    return best;
}

bool PairingSearch::isAllowed(TilePair pair) const
{
    if (m_banned[indexOf(pair)])
        return false;
    const std::span<const Tile> tiles = m_position.tilesOf(m_position.kindOf(pair.first));
    if (tiles.size() != 4)
        return true;
    // Of four tiles, one pair decides the other.
    const auto isOther = [&](Tile tile) { return tile != pair.first && tile != pair.second; };
    const auto third = std::ranges::find_if(tiles, isOther);
    return !m_banned[indexOf({*third, *std::find_if(third + 1, tiles.end(), isOther)})];
}

std::size_t PairingSearch::indexOf(TilePair pair) const
{
    const auto [low, high] = std::minmax(pair.first, pair.second);
    return low * m_position.field().size() + high;
}

} // namespace lian::link
