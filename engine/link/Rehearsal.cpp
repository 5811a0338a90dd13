#include "link/Rehearsal.h"

#include <cstdlib>

namespace lian::link {
namespace {

/// How many moves of a kinder deal are pairs laid side by side on purpose.
constexpr int kinderPercent = 25;

bool isBoxedIn(const Sight &sight)
{
    return std::has_single_bit(sight.across) && std::has_single_bit(sight.upAndDown);
}

} // namespace

Rehearsal::Rehearsal(const Layout &layout, std::vector<int> deck, Random &random)
    : m_layout(layout)
    , m_random(random)
    , m_deck(std::move(deck))
    , m_field(layout.cells, layout.shift, layout.edge)
{
}

std::optional<Deal> Rehearsal::attempt()
{
    restart();
    while (m_field.tilesLeft() > 0) {
        std::optional<TilePair> pair = matchAwkwardTile();
        if (!pair && m_layout.kinder && m_random.chance(kinderPercent))
            pair = makePair(true);
        if (!pair)
            pair = findPair();
        if (!pair)
            pair = makePair(false);
        if (!pair)
            pair = makePair(true);
        if (!pair) {
            m_awkward.insert(m_awkward.end(), m_tiles.begin(), m_tiles.end());
            return std::nullopt;
        }
        play(*pair);
    }
    return Deal{board(), m_field.moves()};
}

Deal Rehearsal::following(const Solution &moves)
{
    restart();
    for (const Move move : moves) {
        const TilePair pair{m_field.tileAt(move.first), m_field.tileAt(move.second)};
        makeAlike(pair.first, pair.second);
        play(pair);
    }
    return {board(), moves};
}

LinkBoard Rehearsal::shuffled()
{
    restart();
    return board();
}

void Rehearsal::restart()
{
    m_field.rewind();
    m_random.shuffle(m_deck);
    m_kindOf.clear();
    m_tiles.clear();
    auto card = m_deck.begin();
    for (Tile tile = 0; tile < m_field.size(); ++tile) {
        const Cell cell = m_layout.cells[m_field.originOf(tile)];
        m_kindOf.push_back(cell.isBlank() ? *card++ : cell.kind() % keyKind);
        m_tiles.push_back(tile);
    }
    m_random.shuffle(m_tiles);

    m_kinds.clear();
    m_tilesOfKind.assign(std::ranges::max(m_kindOf) + 1, {});
    for (const Tile tile : m_tiles) {
        if (m_tilesOfKind[m_kindOf[tile]].empty())
            m_kinds.push_back(m_kindOf[tile]);
        m_tilesOfKind[m_kindOf[tile]].push_back(tile);
    }
}

std::optional<TilePair> Rehearsal::findPair()
{
    const std::size_t start = m_random.below(static_cast<int>(m_kinds.size()));
    for (std::size_t k = 0; k < m_kinds.size(); ++k) {
        const std::vector<Tile> &tiles = m_tilesOfKind[m_kinds[(start + k) % m_kinds.size()]];
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const Sight sight = m_field.sightOf(tiles[i]);
            for (std::size_t j = i + 1; j < tiles.size(); ++j) {
                if (m_field.obstacles().canLink(sight, m_field.sightOf(tiles[j])))
                    return TilePair{tiles[i], tiles[j]};
            }
        }
    }
    return std::nullopt;
}

/// Finds two tiles that a path joins, and that did or did not start side by side, and makes
/// them alike.
std::optional<TilePair> Rehearsal::makePair(bool sideBySide)
{
    const std::size_t start = m_random.below(static_cast<int>(m_tiles.size()));
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        if (const auto pair = makePair(m_tiles[(start + i) % m_tiles.size()], sideBySide))
            return pair;
    }
    return std::nullopt;
}

std::optional<TilePair> Rehearsal::makePair(Tile tile, bool sideBySide)
{
    const Sight sight = m_field.sightOf(tile);
    if (m_field.isFrozen(tile)
        || (!sideBySide && m_layout.shift == Shift::None && isBoxedIn(sight)))
        return std::nullopt;
    for (const Tile other : m_tiles) {
        if (tile != other && startedSideBySide({tile, other}) == sideBySide
            && m_field.obstacles().canLink(sight, m_field.sightOf(other)) && makeAlike(tile, other))
            return TilePair{tile, other};
    }
    return std::nullopt;
}

/// A tile in a pocket of the walls has few possible partners, so it should go while they last.
std::optional<TilePair> Rehearsal::matchAwkwardTile()
{
    constexpr int tries = 8;
    for (int i = 0; i < tries && !m_awkward.empty(); ++i) {
        const Tile tile = m_random.pick(m_awkward);
        if (const auto pair = m_field.isPresent(tile) ? makePair(tile, false) : std::nullopt)
            return pair;
    }
    return std::nullopt;
}

/// Swaps the face of `other` with that of a twin of `model`, unless fixed tiles prevent it.
bool Rehearsal::makeAlike(Tile model, Tile other)
{
    if (m_kindOf[model] == m_kindOf[other])
        return true;
    const auto isDealt = [&](Tile tile) {
        return m_layout.cells[m_field.originOf(tile)].isBlank();
    };
    std::vector<Tile> &twins = m_tilesOfKind[m_kindOf[model]];
    const auto donor =
        std::ranges::find_if(twins, [&](Tile tile) { return tile != model && isDealt(tile); });
    if (!isDealt(other) || donor == twins.end())
        return false;
    Tile &receiver = *std::ranges::find(m_tilesOfKind[m_kindOf[other]], other);
    std::swap(m_kindOf[*donor], m_kindOf[receiver]);
    std::swap(*donor, receiver);
    return true;
}

bool Rehearsal::startedSideBySide(TilePair pair) const
{
    const Point offset = m_field.originOf(pair.first) - m_field.originOf(pair.second);
    return std::abs(offset.x) + std::abs(offset.y) == 1;
}

void Rehearsal::play(TilePair pair)
{
    m_field.remove(pair);
    const int kind = m_kindOf[pair.first];
    for (const Tile tile : {pair.first, pair.second}) {
        std::erase(m_tilesOfKind[kind], tile);
        std::erase(m_tiles, tile);
    }
    if (m_tilesOfKind[kind].empty())
        std::erase(m_kinds, kind);
}

LinkBoard Rehearsal::board() const
{
    Grid<Cell> cells = m_layout.cells;
    for (Tile tile = 0; tile < m_field.size(); ++tile) {
        Cell &cell = cells[m_field.originOf(tile)];
        if (cell.isBlank())
            cell = Cell::tile(m_kindOf[tile]).with(cell.trait());
    }
    return LinkBoard(std::move(cells), m_layout.shift, m_layout.edge);
}

} // namespace lian::link
