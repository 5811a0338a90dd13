#include "link/Paths.h"

#include "link/Obstacles.h"

#include <cstdlib>

namespace lian::link {
namespace {

/// Drops the points at which a path does not turn.
Path cornersOf(const std::array<Point, 4> &points)
{
    Path path;
    for (const Point p : points) {
        if (!path.empty() && path.back() == p)
            continue;
        if (path.size() >= 2 && (path.end()[-2].x == p.x || path.end()[-2].y == p.y))
            path.pop_back();
        path.push_back(p);
    }
    return path;
}

std::pair<std::size_t, int> costOf(const Path &path)
{
    int length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += std::abs(path[i].x - path[i - 1].x) + std::abs(path[i].y - path[i - 1].y);
    return {path.size(), length};
}

} // namespace

std::optional<Path> findPath(const LinkBoard &board, Move move)
{
    const auto [a, b] = move;
    const Obstacles obstacles(board.cells(), board.edge());
    const Line rows = obstacles.bridgingRows(obstacles.sightFrom(a), obstacles.sightFrom(b));
    const Line columns = obstacles.bridgingColumns(obstacles.sightFrom(a), obstacles.sightFrom(b));

    std::vector<Path> paths;
    for (int i = -1; i <= maxSide; ++i) {
        if ((rows & Obstacles::bitOf(i)) != 0)
            paths.push_back(cornersOf({a, {a.x, i}, {b.x, i}, b}));
        if ((columns & Obstacles::bitOf(i)) != 0)
            paths.push_back(cornersOf({a, {i, a.y}, {i, b.y}, b}));
    }
    if (paths.empty())
        return std::nullopt;
    return *std::ranges::min_element(paths, {}, costOf);
}

std::vector<Move> linkablePairs(const LinkBoard &board)
{
    struct Entry
    {
        Sight sight;
        int kind = 0;
        int next = -1; ///< The next tile in the same bucket.
    };
    constexpr int bucketCount = 128;

    const Obstacles obstacles(board.cells(), board.edge());
    std::vector<Entry> tiles;
    tiles.reserve(board.cells().cells().size());
    std::array<int, bucketCount> lastInBucket{};
    lastInBucket.fill(-1);
    for (const Point p : board.points()) {
        if (!board[p].isTile() || board[p].isFrozen())
            continue;
        int &last = lastInBucket[board[p].kind() % bucketCount];
        if (last >= 0)
            tiles[last].next = static_cast<int>(tiles.size());
        last = static_cast<int>(tiles.size());
        tiles.push_back({obstacles.sightFrom(p), board[p].kind()});
    }

    std::vector<Move> moves;
    for (const Entry &a : tiles) {
        for (int i = a.next; i >= 0; i = tiles[i].next) {
            if (tiles[i].kind == a.kind && obstacles.canLink(a.sight, tiles[i].sight))
                moves.push_back({a.sight.from, tiles[i].sight.from});
        }
    }
    return moves;
}

} // namespace lian::link
