#include "link/Plan.h"

#include "link/TileField.h"

#include <algorithm>
#include <map>

namespace lian::link {

Plan::Plan(const LinkBoard &board, const Solution &solution)
{
    TileField field(board.cells(), board.shift(), board.edge());
    for (const Move move : solution) {
        const TilePair pair{field.tileAt(move.first), field.tileAt(move.second)};
        m_pairs.push_back({field.originOf(pair.first), field.originOf(pair.second)});
        field.remove(pair);
    }
}

void Plan::mirror(int width)
{
    for (Move &pair : m_pairs) {
        pair.first.x = width - 1 - pair.first.x;
        pair.second.x = width - 1 - pair.second.x;
    }
}

void Plan::follow(const LinkBoard &before, std::span<const Point> removed,
                  std::span<const Slide> slides)
{
    std::map<Point, Point> destinations;
    for (const Slide slide : slides)
        destinations[slide.from] = slide.to;
    const auto moved = [&](Point p) {
        const auto found = destinations.find(p);
        return found == destinations.end() ? p : found->second;
    };

    std::vector<Move> pairs;
    std::map<int, std::vector<Point>> waitingByKind;
    for (const Move pair : m_pairs) {
        std::vector<Point> &waiting = waitingByKind[before[pair.first].kind()];
        for (const Point p : {pair.first, pair.second}) {
            if (std::ranges::find(removed, p) == removed.end())
                waiting.push_back(moved(p));
        }
        // A tile that lost its partner waits at the front for the next such tile.
        if (waiting.size() >= 2) {
            pairs.push_back({waiting.end()[-2], waiting.back()});
            waiting.resize(waiting.size() - 2);
        }
    }
    m_pairs = std::move(pairs);
}

} // namespace lian::link
