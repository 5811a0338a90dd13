#pragma once

#include "gomoku/Record.h"

#include <QString>

#include <map>

namespace lian::records {

/// What the author put on a point.
struct Mark
{
    enum class Shape { None, Triangle, Square, Circle, Cross };

    QString label;
    Shape shape = Shape::None;

    friend bool operator==(const Mark &, const Mark &) = default;
};

/// The labels and shapes that belong to the position at that node.
std::map<Point, Mark> marksAt(const gomoku::Record &record, gomoku::NodeId node);

} // namespace lian::records
