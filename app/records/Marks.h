#pragma once

#include "gomoku/Record.h"

#include <QString>

#include <map>

namespace lian::records {

/// What the author put on a point.
struct Mark
{
    enum class Shape { None, Triangle, Square, Circle, Cross };

    static constexpr qsizetype longestShown = 40;

    QString label;
    Shape shape = Shape::None;

    friend bool operator==(const Mark &, const Mark &) = default;
};

using Marks = std::map<Point, Mark>;

/// All the labels and shapes in a node's properties.
Marks marksIn(std::string_view properties);
/// The properties, with these in place of the labels and shapes that they had.
std::string withMarks(std::string_view properties, const Marks &marks);

/// Those of the position at that node, cut down to what a board can show.
Marks marksAt(const gomoku::Record &record, gomoku::NodeId node);

} // namespace lian::records
