#include "search/Evaluator.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace lian::search {

using namespace network;

namespace {

constexpr int mostFreeCells = gomoku::Board::maxSize * gomoku::Board::maxSize;
constexpr int slotCount = mostFreeCells * (1 + directionCount * 2 * sightReach);
static_assert(slotCount <= std::numeric_limits<Slot>::max());

/// Where the mover's view starts among a cell's features. The other view is in the other half.
int moverStart(const Position &position)
{
    return position.mover() == Stone::Black ? 0 : viewWidth;
}

/// Dividing by a power of two, rounding down, is quickest as a shift by this much.
template <int Divisor>
    requires(std::has_single_bit(unsigned{Divisor}))
constexpr int shiftFor = std::countr_zero(unsigned{Divisor});

/// The points of a logit that is counted in units of `Unit` times hiddenUnit.
template <int Unit>
constexpr Score pointsOf(int logit)
{
    const int points = scorePerLogit * (logit >> shiftFor<Unit>);
    return points >> shiftFor<hiddenUnit>;
}

/// What a new stone adds to the key of the cell at each offset from it, from the lowest.
constexpr auto keysOfStone(Stone colour)
{
    std::array<SightKey, 2 * windowReach + 1> keys{};
    for (int offset = -windowReach; offset <= windowReach; ++offset)
        keys[windowReach + offset] = sightKeyOf(withStone(0, -offset, colour));
    return keys;
}

} // namespace

Evaluator::Evaluator(const Network &network, const gomoku::Board &board)
    : m_network(network)
    , m_features(std::make_unique_for_overwrite<Features[]>(slotCount))
    , m_changes(std::make_unique_for_overwrite<Change[]>(slotCount))
    , m_plies(std::make_unique_for_overwrite<Ply[]>(mostFreeCells + 1))
    , m_now(m_plies.get())
    , m_applied(m_now)
{
    *m_now = {};
    const Lines lines(board);
    for (const Point point : board.points()) {
        if (!board.isFree(point))
            continue;
        Features sum{};
        for (int direction = 0; direction < directionCount; ++direction) {
            const SightKey key = sightKeyOf(lines.window(cellAt(point), direction));
            m_keys[cellAt(point) * directionCount + direction] = key;
            const Sight sight = m_sights.atKey(key);
            for (int i = 0; i < cellWidth; ++i)
                sum.values[i] += network.sights[sight].values[i];
        }
        for (int i = 0; i < cellWidth; ++i)
            m_now->pooled.values[i] += clipped(sum.values[i]);
        m_slots[cellAt(point)] = m_now->slotsEnd;
        m_features[m_now->slotsEnd++] = sum;
    }
}

void Evaluator::apply()
{
    const Ply &last = *m_applied;
    Ply &next = *++m_applied;
    const Cell move = next.move;
    const SightKey *own = &m_keys[move * directionCount];
    const PerColour<Star> taken = Star::taken(
        {windowOfKey(own[0]), windowOfKey(own[1]), windowOfKey(own[2]), windowOfKey(own[3])});
    const Star free = Star::between(-sightReach, sightReach) - Star::between(0, 0)
                      - taken[Stone::Black] - taken[Stone::White];

    static constexpr PerColour<decltype(keysOfStone({}))> stones{
        {keysOfStone(Stone::Black), keysOfStone(Stone::White)}};
    const SightKey *added = &stones[next.colour][windowReach];
    int end = last.slotsEnd;
    free.forEach([&](const Star::Ray &ray) {
        const unsigned cell = move + ray.step;
        const unsigned place = cell * directionCount + ray.direction;
        const SightKey key = m_keys[place];
        Change &change = m_changes[end];
        change.place = place;
        change.key = key;
        change.from = m_sights.atKey(key);
        change.to = m_sights.atKey(m_keys[place] = key | added[ray.offset]);
        change.before = std::exchange(m_slots[cell], end++);
    });
    next.slotsEnd = end;
    next.pooled = last.pooled;
    m_network.kernels.update(m_network.sights.data(), m_features.get(),
                             {m_changes.get() + last.slotsEnd, m_changes.get() + end},
                             m_slots[next.move], m_features.get() + last.slotsEnd, next.pooled);
}

void Evaluator::revert()
{
    const Ply &undone = *m_applied--;
    for (const Change &change :
         std::span(m_changes.get() + m_applied->slotsEnd, m_changes.get() + undone.slotsEnd)) {
        m_keys[change.place] = change.key;
        m_slots[change.place / directionCount] = change.before;
    }
}

const Evaluator::Hidden &Evaluator::hidden(const Position &position)
{
    if (m_now->hasHidden)
        return m_now->hidden;
    while (m_applied != m_now)
        apply();

    std::array<std::int16_t, cellWidth> inputs;
    const std::uint16_t *own = &m_now->pooled.values[moverStart(position)];
    const std::uint16_t *other = &m_now->pooled.values[viewWidth - moverStart(position)];
    for (int i = 0; i < viewWidth; ++i) {
        inputs[i] = std::min<std::uint16_t>(own[i], highestPooled);
        inputs[viewWidth + i] = std::min<std::uint16_t>(other[i], highestPooled);
    }

    const auto [player, threats, size] = rowsOfSituation(position);
    const std::int16_t *weights = m_network.weights;
    Hidden biases;
    for (int i = 0; i < hiddenWidth; ++i)
        biases[i] = weights[player + i] + weights[threats + i] + weights[size + i];
    m_network.kernels.pass({m_network.first.data(), shiftFor<pooledUnit * factorUnit / hiddenUnit>,
                            biases.data(), 0, highestHidden},
                           inputs, m_now->hidden);
    m_now->hasHidden = true;
    return m_now->hidden;
}

Score Evaluator::score(const Position &position)
{
    const std::int16_t *weights = m_network.weights;
    Hidden second;
    m_network.kernels.pass({m_network.second.data(), shiftFor<factorUnit>,
                            weights + blocks::secondBias.start, 0, highestHidden},
                           hidden(position), second);
    const int logit =
        std::inner_product(second.begin(), second.end(), weights + blocks::value.start, 0);
    return std::clamp(pointsOf<factorUnit>(logit), -maxEstimate, maxEstimate);
}

void Evaluator::rank(const Position &position, std::span<RankedMove> moves)
{
    const std::int16_t *weights = m_network.weights;
    Features factors;
    m_network.kernels.pass({m_network.policy.data(), shiftFor<factorUnit>,
                            weights + blocks::policyBias.start, -highestFactor, highestFactor},
                           hidden(position), factors.values);
    if (moverStart(position) != 0)
        std::ranges::swap_ranges(std::span(factors.values).first<viewWidth>(),
                                 std::span(factors.values).last<viewWidth>());

    std::array<Slot, mostFreeCells> slots;
    std::ranges::transform(moves, slots.begin(),
                           [&](RankedMove move) { return m_slots[move.cell]; });
    std::array<std::int32_t, mostFreeCells> sums;
    m_network.kernels.weigh(m_features.get(), std::span(slots).first(moves.size()), factors,
                            sums.data());

    const auto stepsFrom = [&](int age) {
        static constexpr std::array<std::int16_t, cellCount> none{};
        const Cell earlier = position.lastMove(age);
        return earlier == noCell ? none.data() : &m_network.steps[age][cellCount - earlier];
    };
    const std::int16_t *fromLast = stepsFrom(0);
    const std::int16_t *fromEarlier = stepsFrom(1);
    const std::int16_t *threats = weights + rowOfMoves(position);
    const std::int32_t *sum = sums.data();
    for (RankedMove &move : moves) {
        move.priority = pointsOf<featureUnit>(*sum++) + threats[threatsOfMove(position, move.cell)]
                        + fromLast[move.cell] + fromEarlier[move.cell];
    }
}

} // namespace lian::search
