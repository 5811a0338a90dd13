#include "review/LineWalk.h"

namespace lian::review {

LineWalk::LineWalk(search::Setup start, std::vector<Point> line)
    : m_start(std::move(start))
    , m_line(std::move(line))
{
    move(1);
}

void LineWalk::move(int stones)
{
    m_count = std::clamp(m_count + stones, 1, length());
    search::Setup before = m_start;
    for (const Point earlier : shown().first(m_count - 1))
        before = before.after(earlier);
    const Point point = shown().back();
    const search::Setup passed = afterPass(before);

    m_step = {before.mover, point, threatAt(before, point)};
    const Threat stopped = threatAt(passed, point);
    m_step.blocks = stopped == Threat::Five || (m_count % 2 == 0 && hasFour(stopped));
    if (const auto five = fivePoint(passed); five && !isPlayable(before, *five))
        m_step.forbiddenBlock = five;
    m_step.rows = m_step.threat == Threat::Five ? rowsAt(before, point)
                                                : rowsOn(before.after(point).board, before.rule);
}

} // namespace lian::review
