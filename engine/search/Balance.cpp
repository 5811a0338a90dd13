#include "search/Balance.h"

#include "core/Random.h"

#include <algorithm>
#include <cstdlib>

namespace lian::search {
namespace {

using namespace gomoku;

int distance(Point a, Point b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// The free points in random order, those within `reach` of `anchor` first.
std::vector<Point> shuffledAround(const Board &board, Point anchor, int reach, Random &random)
{
    std::vector<Point> points;
    for (const Point point : board.points()) {
        if (board.isFree(point))
            points.push_back(point);
    }
    random.shuffle(points);
    std::ranges::stable_partition(points, [&](Point p) { return distance(p, anchor) <= reach; });
    return points;
}

} // namespace

Score steadyScore(Engine &engine, const Setup &setup, Limits limits)
{
    limits.handicap = {};
    std::optional<Score> mean;
    const Analysis last = engine.search(setup, limits, [&mean](const Analysis &analysis) {
        const Score score = analysis.lines.front().score;
        mean = (2 * mean.value_or(score) + score) / 3;
    });
    return mean.value_or(last.lines.front().score);
}

/// Searches many points briefly, then the most even quarter of them for longer, and so on.
Point mostEven(Engine &engine, const Setup &setup, const std::vector<Point> &points,
               const Limits &limits)
{
    constexpr int rounds = 3;
    const int firstField = std::min(static_cast<int>(points.size()), 48);

    struct Candidate
    {
        Point point;
        Score imbalance = infiniteScore;
    };
    std::vector<Candidate> candidates(firstField);
    for (int i = 0; i < firstField; ++i)
        candidates[i].point = points[i];

    for (int round = 0; round < rounds; ++round) {
        const int field = candidates.size();
        for (int i = 0; i < field && !limits.stop.stop_requested(); ++i) {
            if (limits.time && limits.time->elapsed() >= limits.time->maximum)
                break;
            const Limits share = limits.part(round * field + i + 1, rounds * field);
            candidates[i].imbalance =
                std::abs(steadyScore(engine, setup.after(candidates[i].point), share));
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
        candidates.resize(std::max(field / 4, 1));
    }
    return candidates.front().point;
}

Point swapStone(Engine &engine, const GameState &state, const Limits &limits)
{
    const Board &board = state.board();
    const std::size_t stones = state.moves().size();
    Random random(limits.handicap.seed + stones);

    // Only an offer's last stone is needed to even it out. The others make it unfamiliar.
    if (state.openingStep().count == 1)
        return mostEven(engine, state, shuffledAround(board, {}, board.size(), random), limits);
    if (stones == 0)
        return shuffledAround(board, board.centre(), board.size() / 2 - 2, random).front();
    if (stones % 2 == 1) {
        // Black gets the extra stone, so nothing could make up for a white one on the edge.
        const std::vector<Point> near = shuffledAround(board, *state.moves().back(), 2, random);
        return std::ranges::min(std::span(near).first(4), {},
                                [&](Point point) { return distance(point, board.centre()); });
    }
    return mostEven(engine, state, shuffledAround(board, *state.moves().back(), 9, random), limits);
}

} // namespace lian::search
