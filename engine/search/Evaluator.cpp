#include "search/Evaluator.h"

#include <algorithm>
#include <limits>

namespace lian::search {

using namespace network;

namespace {

constexpr int mostFreeCells = gomoku::Board::maxSize * gomoku::Board::maxSize;
constexpr int slotCount = mostFreeCells * (1 + mostChanges);
static_assert(slotCount <= std::numeric_limits<Slot>::max());

} // namespace

Evaluator::Evaluator(const Network &network, const gomoku::Board &board)
    : m_network(network)
    , m_stack(std::make_unique_for_overwrite<Features[]>(slotCount))
    , m_changes(std::make_unique_for_overwrite<Change[]>(slotCount))
    , m_cells{.stack = m_stack.get(), .changes = m_changes.get()}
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
            const Sight sight = network.sightTable.atKey(key);
            m_cells.views[cellAt(point) * directionCount + direction] = {key, sight};
            for (int i = 0; i < cellWidth; ++i)
                sum[i] += network.sights[sight][i];
        }
        for (int i = 0; i < cellWidth; ++i)
            m_now->pooled[i] += std::clamp<std::int16_t>(sum[i], 0, highestFeature);
        m_cells.slotOf[cellAt(point)] = m_now->slotsEnd;
        m_stack[m_now->slotsEnd++] = sum;
    }
}

void Evaluator::judge(const Position &position)
{
    for (; m_applied != m_now; ++m_applied)
        m_network.kernels.update(m_network, m_cells, m_applied[0], m_applied[1]);
    m_network.kernels.judge(m_network, position, *m_now);
    m_now->isJudged = true;
}

void Evaluator::revert()
{
    const Ply &undone = *m_applied--;
    for (const Change &change :
         std::span(m_changes.get() + m_applied->slotsEnd, m_changes.get() + undone.slotsEnd)) {
        m_cells.views[change.place] = change.view;
        m_cells.slotOf[change.place / directionCount] = change.slot;
    }
}

} // namespace lian::search
