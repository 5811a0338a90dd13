#pragma once

#include "core/Grid.h"

#include <QStringView>

#include <optional>
#include <vector>

namespace lian::records {

/// On a larger board "tt" is a point, and not a pass.
inline constexpr int largestBoardWithTtPass = 19;

inline std::optional<Point> sgfPoint(QStringView value)
{
    const auto coordinate = [](QChar c) { return c.toLower().unicode() - u'a'; };
    const auto isLetter = [&](QChar c) { return coordinate(c) >= 0 && coordinate(c) < 26; };
    if (value.size() != 2 || !std::ranges::all_of(value, isLetter))
        return std::nullopt;
    return Point{coordinate(value[0]), coordinate(value[1])};
}

/// Of a point, or of two corners of a rectangle. Empty if the value is neither.
inline std::vector<Point> sgfPoints(QStringView value)
{
    const bool isRectangle = value.size() == 5 && value[2] == u':';
    const auto from = sgfPoint(isRectangle ? value.first(2) : value);
    const auto to = isRectangle ? sgfPoint(value.last(2)) : from;
    std::vector<Point> points;
    if (!from || !to)
        return points;
    const Point corner{std::min(from->x, to->x), std::min(from->y, to->y)};
    for (const Point step :
         PointRange(std::abs(to->x - from->x) + 1, std::abs(to->y - from->y) + 1))
        points.push_back(corner + step);
    return points;
}

inline std::string sgfName(Point point)
{
    return {static_cast<char>('a' + point.x), static_cast<char>('a' + point.y)};
}

} // namespace lian::records
