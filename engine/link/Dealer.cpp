#include "link/Dealer.h"

#include "link/Rehearsal.h"
#include "link/Solver.h"

#include <map>

namespace lian::link {
namespace {

/// Rehearsals of a layout stop once they have dealt this many tiles in all.
constexpr int tileBudget = 40'000;
/// The solver's nodes for a layout that rehearsals cannot deal, times the number of tiles.
constexpr int searchBudget = 4'000'000;
/// How many deals are compared when none has few enough equal neighbours.
constexpr int candidateLimit = 12;

/// How often neighbours are equal, compared with a uniform shuffle of the same tiles, in percent.
std::int64_t clumping(const LinkBoard &board)
{
    std::int64_t neighbours = 0;
    std::int64_t equalNeighbours = 0;
    std::int64_t equalPairs = 0;
    std::map<int, int> seen;
    for (const Point p : board.points()) {
        if (!board[p].isTile())
            continue;
        equalPairs += seen[board[p].kind()]++;
        for (const Point next : {p + Point{1, 0}, p + Point{0, 1}}) {
            if (board.hasTileAt(next)) {
                ++neighbours;
                equalNeighbours += board[next].matches(board[p]) ? 1 : 0;
            }
        }
    }
    const std::int64_t tiles = board.tileCount();
    const std::int64_t pairs = tiles * (tiles - 1) / 2;
    return neighbours == 0 ? 0 : 100 * equalNeighbours * pairs / (neighbours * equalPairs);
}

std::optional<Deal> rehearse(const Layout &layout, Rehearsal &rehearsal)
{
    constexpr int clumpingLimit = 150;
    std::optional<Deal> best;
    int candidates = 0;
    for (int left = tileBudget / layout.tileCount(); left > 0; --left) {
        std::optional<Deal> dealt = rehearsal.attempt();
        if (!dealt)
            continue;
        if (layout.kinder || clumping(dealt->board) < clumpingLimit)
            return dealt;
        if (!best || clumping(dealt->board) < clumping(best->board))
            best = std::move(dealt);
        if (++candidates == candidateLimit)
            break;
    }
    return best;
}

bool isFixed(Cell cell)
{
    return cell.isTile() && !cell.isKey();
}

/// The layout with every tile but the keys alike. If that cannot be cleared, no deal can.
LinkBoard allAlike(const Layout &layout)
{
    Grid<Cell> cells = layout.cells;
    for (const Point p : cells.points()) {
        if (isFixed(cells[p]) || cells[p].isBlank())
            cells[p] = Cell::tile(1).with(cells[p].trait());
    }
    return LinkBoard(std::move(cells), layout.shift, layout.edge);
}

/// Random play can fail every time among tight walls or fixed tiles, where a search succeeds.
Result<Deal, DealError> search(const Layout &layout, Rehearsal &rehearsal)
{
    const int nodes = searchBudget / layout.tileCount();
    const Analysis shape = solve(allAlike(layout), {.nodes = nodes, .isForDeal = true});
    if (shape.solvability == Solvability::Unsolvable)
        return DealError{DealError::Cause::Impossible};
    if (std::ranges::none_of(layout.cells.cells(), isFixed)) {
        if (shape.solvability == Solvability::Solvable)
            return rehearsal.following(shape.solution);
        return DealError{DealError::Cause::NoneFound};
    }

    const bool hasBlanks = std::ranges::any_of(layout.cells.cells(), &Cell::isBlank);
    const int shuffles = hasBlanks ? 16 : 1;
    for (int i = 0; i < shuffles; ++i) {
        LinkBoard board = rehearsal.shuffled();
        Analysis analysis = solve(board, {.nodes = 16 * nodes / shuffles, .isForDeal = true});
        if (analysis.solvability == Solvability::Solvable)
            return Deal{std::move(board), std::move(analysis.solution)};
        if (analysis.solvability == Solvability::Unsolvable && !hasBlanks)
            return DealError{DealError::Cause::Impossible};
    }
    return DealError{DealError::Cause::NoneFound};
}

/// A tile that no path could join to another, even with only the walls in the way.
std::optional<Point> findUnreachable(const Layout &layout)
{
    if (layout.shift != Shift::None)
        return std::nullopt;
    const TileField field(layout.cells, layout.shift, layout.edge);
    Obstacles walls = field.obstacles();
    for (Tile tile = 0; tile < field.size(); ++tile)
        walls.toggle(field.originOf(tile));
    for (const Point lock : field.locks())
        walls.toggle(lock);
    for (Tile a = 0; a < field.size(); ++a) {
        bool reached = false;
        for (Tile b = 0; b < field.size() && !reached; ++b)
            reached = a != b && walls.canLink(field.originOf(a), field.originOf(b));
        if (!reached)
            return field.originOf(a);
    }
    return std::nullopt;
}

/// Ice that no chain of neighbours joins to a tile without ice.
std::optional<Point> findLastingIce(const Layout &layout)
{
    if (layout.shift != Shift::None)
        return std::nullopt;
    Grid<Cell> cells = layout.cells;
    std::vector<Point> thawed;
    for (const Point p : cells.points()) {
        if ((cells[p].isTile() || cells[p].isBlank()) && !cells[p].isFrozen())
            thawed.push_back(p);
    }
    for (std::size_t i = 0; i < thawed.size(); ++i) {
        for (const Point side : sides) {
            if (const Point p = thawed[i] + side; cells.contains(p) && cells[p].isFrozen()) {
                cells[p] = {};
                thawed.push_back(p);
            }
        }
    }
    const PointRange points = cells.points();
    const auto ice = std::ranges::find_if(points, [&](Point p) { return cells[p].isFrozen(); });
    return ice == points.end() ? std::nullopt : std::optional(*ice);
}

bool hasItsGoal(const Layout &layout)
{
    const Goal goal = layout.goal;
    if (goal.kind == Goal::Kind::Combo)
        return goal.count >= 1 && goal.count <= layout.tileCount() / 2;
    // The first kind to be dealt is 1.
    return std::ranges::any_of(layout.cells.cells(), [goal](Cell cell) {
        return goal.wants(cell.isBlank() ? Cell::tile(1).with(cell.trait()) : cell);
    });
}

Result<Deal, DealError> dealDeck(const Layout &layout, std::vector<int> deck, Random &random)
{
    if (const std::optional<Point> cell = findUnreachable(layout))
        return DealError{DealError::Cause::Unreachable, 0, *cell};
    if (const std::optional<Point> cell = findLastingIce(layout))
        return DealError{DealError::Cause::IceNeverBreaks, 0, *cell};
    Rehearsal rehearsal(layout, std::move(deck), random);
    if (std::optional<Deal> dealt = rehearse(layout, rehearsal))
        return std::move(*dealt);
    return search(layout, rehearsal);
}

/// A partner for each odd fixed tile, and then pairs of each kind in turn.
Result<std::vector<int>, DealError> deckFor(const Layout &layout)
{
    std::map<int, int> fixed;
    int blanks = 0;
    for (const Cell cell : layout.cells.cells()) {
        if (cell.isTile())
            ++fixed[cell.kind()];
        blanks += cell.isBlank() ? 1 : 0;
    }
    std::vector<int> deck;
    for (const auto &[kind, count] : fixed) {
        if (count % 2 != 0)
            deck.push_back(kind);
    }
    if (std::ssize(deck) > blanks)
        return DealError{DealError::Cause::TooFewBlanks, static_cast<int>(deck.size())};
    if (layout.kinds > layout.tileCount() / 2)
        return DealError{DealError::Cause::TooManyKinds, layout.tileCount() / 2};

    const int kinds = layout.kinds > 0 ? layout.kinds : std::clamp(layout.tileCount() / 4, 1, 36);
    for (int pair = 0; std::ssize(deck) < blanks; ++pair)
        deck.insert(deck.end(), 2, pair % kinds + 1);
    return deck;
}

/// Lays blanks down in pairs that a path joins, so that without a shift they can be taken up in
/// the opposite order, and lets them come to rest. Empty if the room runs out, or a key would
/// slide.
std::optional<Grid<Cell>> scatter(const LinkBoard &board, Random &random)
{
    Grid<Cell> cells = board.cells();
    std::vector<Point> room;
    std::vector<Trait> traits;
    for (const Point p : cells.points()) {
        if (!cells[p].isSolid() && !cells[p].isKey()) {
            if (cells[p].isTile())
                traits.push_back(cells[p].trait());
            cells[p] = {};
            room.push_back(p);
        }
    }
    random.shuffle(room);
    Obstacles obstacles(cells, board.edge());
    while (!traits.empty()) {
        if (room.empty())
            return std::nullopt;
        const Point a = room.back();
        room.pop_back();
        const auto b = std::ranges::find_if(room, [&](Point p) { return obstacles.canLink(a, p); });
        if (b == room.end())
            continue;
        for (const Point p : {a, *b}) {
            cells[p] = Cell::blank().with(traits.back());
            traits.pop_back();
            obstacles.toggle(p);
        }
        room.erase(b);
    }
    // Every slide brings a tile nearer to the front of its lane, so this ends.
    while (!applyShift(cells, board.shift()).empty()) {
    }
    if (!std::ranges::equal(cells.cells(), board.cells().cells(), {}, &Cell::isKey, &Cell::isKey))
        return std::nullopt;
    return cells;
}

} // namespace

Result<Deal, DealError> deal(const Layout &layout, std::uint64_t seed)
{
    if (layout.tileCount() == 0)
        return DealError{DealError::Cause::NoTiles};
    const auto keys = static_cast<int>(std::ranges::count_if(layout.cells.cells(), &Cell::isKey));
    if (keys != 2 && (keys > 0 || std::ranges::any_of(layout.cells.cells(), &Cell::isLock)))
        return DealError{DealError::Cause::KeyCount, keys};
    if (layout.tileCount() % 2 != 0)
        return DealError{DealError::Cause::OddTileCount, layout.tileCount()};
    Grid<Cell> shifted = layout.cells;
    if (const std::vector<Slide> slides = applyShift(shifted, layout.shift); !slides.empty())
        return DealError{DealError::Cause::NotAtRest, 0, slides.front().from};
    if (!hasItsGoal(layout))
        return DealError{DealError::Cause::NoSuchGoal};
    auto deck = deckFor(layout);
    if (!deck)
        return deck.error();
    Random random(seed);
    return dealDeck(layout, std::move(*deck), random);
}

std::optional<Deal> reshuffle(const LinkBoard &board, std::uint64_t seed)
{
    Layout layout{board.cells(), board.shift(), board.edge()};
    std::vector<int> deck;
    for (const Point p : board.points()) {
        if (isFixed(board[p])) {
            deck.push_back(board[p].kind());
            layout.cells[p] = Cell::blank().with(board[p].trait());
        }
    }
    if (board.tileCount() == 0)
        return Deal{board, {}};
    Random random(seed);
    if (auto dealt = dealDeck(layout, deck, random))
        return std::move(*dealt);

    LinkBoard melted = board;
    for (const Point p : board.points()) {
        if (board[p].isFrozen())
            melted.set(p, board[p].with(Trait::None));
    }
    if (melted != board)
        return reshuffle(melted, seed);

    for (int left = std::min(tileBudget / board.tileCount(), 500); left > 0; --left) {
        if (std::optional<Grid<Cell>> cells = scatter(board, random)) {
            layout.cells = std::move(*cells);
            if (std::optional<Deal> dealt = Rehearsal(layout, deck, random).attempt())
                return dealt;
        }
    }
    return std::nullopt;
}

} // namespace lian::link
