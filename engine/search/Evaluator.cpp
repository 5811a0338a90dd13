#include "search/Evaluator.h"

#include <algorithm>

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

/// Divides by a power of two, rounding down, which a shift does quickest.
template <int Divisor>
constexpr int over(int number)
{
    static_assert(std::has_single_bit(unsigned{Divisor}));
    return number >> std::countr_zero(unsigned{Divisor});
}

std::int16_t activated(int sum)
{
    return static_cast<std::int16_t>(std::clamp(sum, 0, highestHidden));
}

} // namespace

Evaluator::Evaluator(const Network &network, const gomoku::Board &board)
    : m_network(network)
    , m_lines(board)
    , m_features(std::make_unique_for_overwrite<Features[]>(slotCount))
    , m_changes(std::make_unique_for_overwrite<Change[]>(slotCount))
    , m_plies(std::make_unique_for_overwrite<Ply[]>(mostFreeCells + 1))
    , m_now(m_plies.get())
    , m_applied(m_now)
{
    *m_now = {};
    for (const Point point : board.points()) {
        if (!board.isFree(point))
            continue;
        Features sum{};
        for (int direction = 0; direction < directionCount; ++direction) {
            const Sight sight = m_sights.at(m_lines.window(cellAt(point), direction));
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
    int end = last.slotsEnd;
    for (int direction = 0; direction < directionCount; ++direction) {
        const Lines::Place place = Lines::placeOf(next.move, direction);
        const Window before = m_lines.window({place.line, 0});
        const Window after = withStone(before, place.index, next.colour);
        forEachFreeOffset(before >> (2 * place.index), sightReach, [&](int offset) {
            const Cell cell = next.move + offset * stepAlong(direction);
            const int shift = 2 * (place.index + offset);
            m_changes[end] = {static_cast<std::uint16_t>(cell), m_slots[cell],
                              m_sights.at(before >> shift), m_sights.at(after >> shift)};
            m_slots[cell] = end++;
        });
    }
    m_lines.toggle(next.move, next.colour);
    next.slotsEnd = end;
    next.pooled = last.pooled;
    m_network.kernels.update(m_network.sights.data(), m_features.get(),
                             {m_changes.get() + last.slotsEnd, m_changes.get() + end},
                             m_slots[next.move], m_features.get() + last.slotsEnd, next.pooled);
}

void Evaluator::revert()
{
    const Ply &undone = *m_applied--;
    m_lines.toggle(undone.move, undone.colour);
    for (const Change &change :
         std::span(m_changes.get() + m_applied->slotsEnd, m_changes.get() + undone.slotsEnd))
        m_slots[change.cell] = change.before;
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

    const std::int16_t *weights = m_network.weights;
    std::array<std::int32_t, hiddenWidth> sums;
    m_network.kernels.multiply(weights + blocks::first.start, inputs, sums);
    const auto [player, threats] = rowsOfSituation(position);
    Hidden layer;
    for (int i = 0; i < hiddenWidth; ++i) {
        layer[i] = activated(over<pooledUnit * factorUnit / hiddenUnit>(sums[i])
                             + weights[player + i] + weights[threats + i]);
    }
    m_now->hasHidden = true;
    return m_now->hidden = layer;
}

Score Evaluator::score(const Position &position)
{
    const std::int16_t *weights = m_network.weights;
    std::array<std::int32_t, hiddenWidth> sums;
    m_network.kernels.multiply(weights + blocks::second.start, hidden(position), sums);
    int logit = 0;
    for (int i = 0; i < hiddenWidth; ++i) {
        logit += activated(over<factorUnit>(sums[i]) + weights[blocks::secondBias.start + i])
                 * weights[blocks::value.start + i];
    }
    return std::clamp(over<hiddenUnit>(over<factorUnit>(logit) * scorePerLogit), -maxEstimate,
                      maxEstimate);
}

void Evaluator::rank(const Position &position, std::span<RankedMove> moves)
{
    const std::int16_t *weights = m_network.weights;
    std::array<std::int32_t, mostFreeCells> sums;
    m_network.kernels.multiply(weights + blocks::policy.start, hidden(position),
                               std::span(sums).first<cellWidth>());
    Features factors;
    for (int i = 0; i < cellWidth; ++i) {
        factors.values[i] =
            std::clamp(over<factorUnit>(sums[i]) + weights[blocks::policyBias.start + i],
                       -highestFactor, highestFactor);
    }
    if (moverStart(position) != 0)
        std::ranges::swap_ranges(std::span(factors.values).first<viewWidth>(),
                                 std::span(factors.values).last<viewWidth>());

    std::array<Slot, mostFreeCells> slots;
    std::ranges::transform(moves, slots.begin(),
                           [&](RankedMove move) { return m_slots[move.cell]; });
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
        move.priority = over<hiddenUnit>(over<featureUnit>(*sum++) * scorePerLogit)
                        + threats[threatsOfMove(position, move.cell)] + fromLast[move.cell]
                        + fromEarlier[move.cell];
    }
}

} // namespace lian::search
