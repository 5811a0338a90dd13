#pragma once

#include "core/Names.h"
#include "core/Random.h"
#include "search/Setup.h"

#include <QTest>

namespace lian::test {

/// A row of test data for each rule, in the column "rule".
inline void addRuleRows()
{
    QTest::addColumn<gomoku::Rule>("rule");
    for (const gomoku::Rule rule : allValues<gomoku::Rule>())
        QTest::newRow(std::string(nameOf(rule)).c_str()) << rule;
}

/// A board drawn from its top left corner: X is black, O is white.
inline gomoku::Board drawn(const QByteArrayList &rows, int size = gomoku::Board::defaultSize)
{
    gomoku::Board board(size);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != '.')
                board.set({x, y}, rows[y][x] == 'X' ? gomoku::Stone::Black : gomoku::Stone::White);
        }
    }
    return board;
}

inline bool isLegal(const search::Setup &setup, Point point)
{
    const bool foulsApply =
        setup.rule == gomoku::Rule::Renju && setup.mover == gomoku::Stone::Black;
    return setup.board.isFree(point) && !(foulsApply && gomoku::foulAt(setup.board, point));
}

/// By the referee. Precondition: the point is free.
inline bool winsAt(gomoku::Board &board, gomoku::Rule rule, Point point, gomoku::Stone colour)
{
    board.set(point, colour);
    const bool wins = !gomoku::winningLine(board, rule, point).empty();
    board.set(point, gomoku::Stone::None);
    return wins;
}

/// Whether some line through the point has so many of the colour's stones within four cells.
inline bool hasInLine(const gomoku::Board &board, Point point, gomoku::Stone colour, int stones)
{
    return std::ranges::any_of(
        std::array<Point, 4>{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}}, [&](Point step) {
            int found = 0;
            for (int offset = -4; offset <= 4; ++offset) {
                const Point other{point.x + offset * step.x, point.y + offset * step.y};
                found += board.contains(other) && board.at(other) == colour ? 1 : 0;
            }
            return found >= stones;
        });
}

/// The points where that colour would make five, by the referee.
inline std::vector<Point> fivePoints(search::Setup setup, gomoku::Stone colour)
{
    std::vector<Point> points;
    for (const Point point : PointRange(setup.board.size(), setup.board.size())) {
        if (setup.board.isFree(point) && hasInLine(setup.board, point, colour, 4)
            && winsAt(setup.board, setup.rule, point, colour))
            points.push_back(point);
    }
    return points;
}

/// Whether the referee agrees that the line is legal, and that only its last stone makes five.
inline bool endsInTheMoversFive(search::Setup setup, const std::vector<Point> &line)
{
    for (const Point &point : line) {
        if (!isLegal(setup, point)
            || winsAt(setup.board, setup.rule, point, setup.mover) != (&point == &line.back()))
            return false;
        setup = setup.after(point);
    }
    return line.size() % 2 == 1;
}

/// Stones dropped at random on the smallest board, but never to make five.
inline search::Setup scattered(gomoku::Rule rule, int stones, Random &random)
{
    constexpr int size = gomoku::Board::minSize;
    search::Setup setup(gomoku::Board(size), gomoku::Stone::Black, rule);
    for (int i = 0; i < stones; ++i) {
        const Point point{random.below(size), random.below(size)};
        if (isLegal(setup, point) && !winsAt(setup.board, rule, point, setup.mover))
            setup = setup.after(point);
    }
    return setup;
}

} // namespace lian::test
