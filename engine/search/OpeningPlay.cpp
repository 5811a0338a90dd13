#include "search/OpeningPlay.h"

#include "core/Random.h"
#include "gomoku/Symmetry.h"
#include "search/Balance.h"

#include <algorithm>

namespace lian::search {
namespace {

using namespace gomoku;

/// A lead smaller than this is within the noise of a search in the opening.
constexpr Score tooCloseToCall = 20;
constexpr std::size_t stonesBeforeOffers = 4;

/// Decides from what the table still has in store, and so plays any opening.
class Planner
{
public:
    Planner(Engine &engine, const GameState &state, const Limits &limits)
        : m_engine(engine)
        , m_state(state)
        , m_limits(limits)
        , m_random(limits.handicap.seed + state.moves().size())
    {
        m_limits.handicap = {.seed = limits.handicap.seed};
        m_limits.depth = Limits::maxDepth;
    }

    Action decide()
    {
        switch (m_state.task()) {
        case Task::Choose:
            return choose();
        case Task::Declare:
            return Declare{evenest(valuesByOffers(m_state, mostOffers(), 1)).first};
        case Task::Offer:
            return Offer{bestMoves(m_state, 1, refusedPoints(), m_limits).front().moves.front()};
        case Task::Pick:
            return Place{variedCheapest(
                {m_state.offers().begin(), m_state.offers().end()}, [this](Point fifth) {
                    return -steadyScore(m_engine, Setup(m_state).after(fifth),
                                        share(m_state.offers().size()));
                })};
        default:
            return Place{stone()};
        }
    }

private:
    /// The steps after the present one.
    std::span<const OpeningStep> ahead() const { return m_state.openingSteps().subspan(1); }
    int choicesAhead() const
    {
        return static_cast<int>(std::ranges::count(ahead(), Task::Choose, &OpeningStep::task));
    }
    bool isAhead(Task task) const
    {
        return std::ranges::count(ahead(), task, &OpeningStep::task) > 0;
    }

    /// The most fifth moves that there can still be. 0 if there are no offers to come.
    int mostOffers() const
    {
        const std::span<const OpeningStep> steps = m_state.openingSteps();
        if (const auto declare = std::ranges::find(steps, Task::Declare, &OpeningStep::task);
            declare != steps.end())
            return declare->count;
        const auto offer = std::ranges::find(steps, Task::Offer, &OpeningStep::task);
        return offer == steps.end() ? 0 : std::max(offer->count, m_state.declared());
    }

    /// The limits of one of that many searches. A turn gets more nodes than a move, but no more
    /// time.
    Limits share(std::size_t searches) const
    {
        constexpr std::int64_t turnToMove = 16;
        constexpr std::int64_t fewestNodes = 2'000;
        Limits limits = m_limits;
        const auto count = static_cast<std::int64_t>(searches);
        if (limits.nodes)
            limits.nodes =
                std::max(*limits.nodes * std::min(turnToMove, 2 * count) / count, fewestNodes);
        if (limits.time)
            limits.time->target = limits.time->maximum;
        return limits;
    }

    std::vector<Point> refusedPoints() const
    {
        std::vector<Point> refused;
        for (const Point point : m_state.board().points()) {
            if (!m_state.after(m_state.actionAt(point)))
                refused.push_back(point);
        }
        return refused;
    }

    std::vector<Line> bestMoves(const Setup &setup, int count, std::vector<Point> excluded,
                                Limits limits)
    {
        limits.lines = count;
        limits.excluded = std::move(excluded);
        return m_engine.search(setup, limits).lines;
    }

    /// No two of them are symmetric.
    std::vector<Line> bestDistinctMoves(const Setup &setup, int count, const Limits &limits)
    {
        std::vector<Point> copies;
        for (const Point point : setup.board.points()) {
            const auto isEarlier = [&](Point twin) {
                return twin < point && setup.board.contains(twin);
            };
            if (std::ranges::any_of(twinsOf(setup.board, point), isEarlier))
                copies.push_back(point);
        }
        return bestMoves(setup, count, std::move(copies), limits);
    }

    /// What Black gets with 1, 2 and up to `most` offers, of which White leaves the worst. With
    /// three stones, White first finds the best fourth for each number. It is one of `rivals` such
    /// questions.
    std::vector<Score> valuesByOffers(const Setup &setup, int most, std::size_t rivals)
    {
        constexpr int fourthMoves = 5;
        const auto afterFourth = [&](const Setup &fourStones, std::size_t searches) {
            std::vector<Score> values;
            for (const Line &line : bestDistinctMoves(fourStones, most, share(searches)))
                values.push_back(line.score);
            values.resize(most, -maxEstimate);
            return values;
        };
        if (setup.mover == Stone::Black)
            return afterFourth(setup, rivals);
        const std::size_t searches = rivals * (fourthMoves + 1);
        std::vector values(most, infiniteScore);
        for (const Line &fourth : bestDistinctMoves(setup, fourthMoves, share(searches))) {
            std::ranges::transform(values, afterFourth(setup.after(fourth.moves.front()), searches),
                                   values.begin(), std::ranges::min);
        }
        return values;
    }

    /// The number of offers that leaves the least to choose between the colours, and that much.
    static std::pair<int, Score> evenest(const std::vector<Score> &values)
    {
        const auto best =
            std::ranges::min_element(values, {}, [](Score value) { return std::abs(value); });
        return {static_cast<int>(best - values.begin()) + 1, std::abs(*best)};
    }

    Action choose()
    {
        const Stone mover = m_state.colourToMove();
        const bool offersAreNear =
            mostOffers() > 0 && m_state.moves().size() + 1 >= stonesBeforeOffers;
        const Score withOffers =
            offersAreNear ? valuesByOffers(m_state, mostOffers(), 1).back() : 0;
        if (m_state.alternativeTask() == Task::Offer && withOffers > tooCloseToCall)
            return DeferChoice{};
        if (offersAreNear && choicesAhead() == 0)
            return ChooseColour{withOffers > 0 ? Stone::Black : Stone::White};

        const Score score = steadyScore(m_engine, m_state, m_limits);
        if (m_state.alternativeTask() == Task::LayOut || choicesAhead() == 0) {
            if (m_state.alternativeTask() && std::abs(score) < tooCloseToCall)
                return DeferChoice{};
            return ChooseColour{score >= 0 ? mover : opposite(mover)};
        }
        // Another choice follows, so the mover will aim at an even game. Either colour will do if
        // it can get one, and otherwise the other is better.
        const Score bestForMover = offersAreNear && mover == Stone::White ? -withOffers : score;
        const bool canEven = bestForMover > -tooCloseToCall || m_state.moves().size() < 3;
        return ChooseColour{canEven && m_random.chance(50) ? mover : opposite(mover)};
    }

    Point stone()
    {
        const OpeningStep &step = m_state.openingStep();
        if (!procedureOf(m_state.rules().opening).needsCentre)
            return swapStone(m_engine, m_state, m_limits);
        const Setup setup = m_state;
        if (choicesAhead() == 0 && !isAhead(Task::Offer) && !m_state.moves().empty())
            return variedBest(bestMoves(setup, 4, refusedPoints(), m_limits));

        std::vector<Point> points;
        for (const Point point : setup.board.points()) {
            if (setup.board.isFree(point) && step.zone.contains(setup.board, point))
                points.push_back(point);
        }
        m_random.shuffle(points);
        const std::size_t stones = m_state.moves().size() + 1;
        if (stones < 3 || (stones == 3 && choicesAhead() > 1))
            return points.front(); // A later stone can even out any of these.
        if (!isAhead(Task::Offer))
            return mostEven(m_engine, setup, points, share(1));
        return stoneBeforeOffers(std::move(points));
    }

    /// The third or the fourth.
    Point stoneBeforeOffers(std::vector<Point> points)
    {
        constexpr int candidates = 10;
        const Setup setup = m_state;
        if (setup.mover == Stone::White) {
            points.clear();
            for (const Line &line : bestMoves(setup, candidates, refusedPoints(), share(1)))
                points.push_back(line.moves.front());
        }
        points.resize(std::min<std::size_t>(points.size(), candidates));
        const bool mayAvoidOffers = ahead().front().alternative > 0;
        const auto cost = [&](Point point) {
            const std::vector<Score> values =
                valuesByOffers(setup.after(point), mostOffers(), points.size());
            if (choicesAhead() == 0)
                return values.back();
            if (mayAvoidOffers) // Black must gain neither by the offers nor by giving up the
                                // colour.
                return std::max({values.back(), -values.front(), 0});
            return isAhead(Task::Declare) ? evenest(values).second : std::abs(values.back());
        };
        return variedCheapest(points, cost);
    }

    Point variedBest(const std::vector<Line> &lines)
    {
        std::vector<Point> points;
        points.reserve(lines.size());
        for (const Line &line : lines) {
            if (line.score + 2 * tooCloseToCall >= lines.front().score)
                points.push_back(line.moves.front());
        }
        return m_random.pick(points);
    }

    /// Any of those that cost about as little as the cheapest.
    Point variedCheapest(const std::vector<Point> &points, const std::function<Score(Point)> &cost)
    {
        std::vector<Line> rated;
        rated.reserve(points.size());
        for (const Point point : points)
            rated.push_back({{point}, -cost(point)});
        std::ranges::stable_sort(rated, std::greater(), &Line::score);
        return variedBest(rated);
    }

    Engine &m_engine;
    const GameState &m_state;
    Limits m_limits;
    Random m_random;
};

} // namespace

Action openingAction(Engine &engine, const GameState &state, const Limits &limits)
{
    return Planner(engine, state, limits).decide();
}

} // namespace lian::search
