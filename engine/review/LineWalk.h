#pragma once

#include "review/Threats.h"

#include <span>

namespace lian::review {

/// A line of play that is shown a stone at a time, starting with its first.
class LineWalk
{
public:
    /// What the latest stone does.
    struct Step
    {
        gomoku::Stone colour = gomoku::Stone::Black;
        Point point;
        Threat threat = Threat::None;
        bool blocks = false; ///< It takes a point where the other colour would make a four or five.
        std::optional<Point> forbiddenBlock; ///< Where Black had to block, and may not.
        Rows rows; ///< All that stand after it.
    };

    /// Precondition: the line is legal and not empty.
    LineWalk(search::Setup start, std::vector<Point> line);

    const search::Setup &start() const { return m_start; }
    std::span<const Point> shown() const { return std::span(m_line).first(m_count); }
    int length() const { return static_cast<int>(m_line.size()); }
    const Step &step() const { return m_step; }

    bool canGoBack() const { return m_count > 1; }
    bool canGoOn() const { return m_count < length(); }
    /// Stops at either end.
    void move(int stones);

private:
    search::Setup m_start;
    std::vector<Point> m_line;
    int m_count = 0;
    Step m_step;
};

} // namespace lian::review
