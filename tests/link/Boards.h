#pragma once

#include "core/Names.h"
#include "core/Random.h"
#include "link/Notation.h"
#include "link/Paths.h"

#include <QStringList>

namespace lian::test {

/// `.link` text with "/" between its lines.
inline std::string linkText(std::string text)
{
    std::ranges::replace(text, '/', '\n');
    return text;
}

inline link::LinkBoard boardOf(const std::string &text)
{
    return *link::parseBoard(linkText(text));
}

inline link::Layout layoutOf(const std::string &text)
{
    return *link::parseLayout(linkText(text));
}

/// The board in a row of small-boards.tsv or full-boards.tsv.
inline link::LinkBoard boardOfRow(const QStringList &row)
{
    return boardOf(
        QStringLiteral("shift: %1/edge: %2/%3").arg(row[0], row[1], row[2]).toStdString());
}

inline bool clears(link::LinkBoard board, const link::Solution &solution)
{
    for (const link::Move move : solution) {
        if (move.first == move.second || !board.hasTileAt(move.first)
            || !board.hasTileAt(move.second) || !board[move.first].matches(board[move.second])
            || board[move.first].isFrozen() || board[move.second].isFrozen()
            || !link::findPath(board, move))
            return false;
        board.remove(move);
    }
    return board.tileCount() == 0;
}

/// Pairs of tiles and a few walls, strewn at random under a random shift and edge.
inline link::LinkBoard randomBoard(Random &random, int width, int height, int pairs, int kinds)
{
    std::vector<link::Cell> deck;
    for (int i = 0; i < pairs; ++i)
        deck.insert(deck.end(), 2, link::Cell::tile(i % kinds + 1));
    while (std::ssize(deck) < width * height)
        deck.push_back(random.chance(25) ? link::Cell::wall() : link::Cell());
    random.shuffle(deck);
    Grid<link::Cell> cells(width, height);
    for (const Point p : cells.points())
        cells[p] = deck[p.y * width + p.x];
    const link::Shift shift = random.pick(allValues<link::Shift>());
    return link::LinkBoard(cells, shift, random.pick(allValues<link::Edge>()));
}

} // namespace lian::test
