#pragma once

#include "gomoku/Board.h"
#include "storage/Appearance.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace lian {

inline constexpr QRgb vermilion = 0xe03e1f;
inline constexpr QRgb hintBlue = 0x1259b0;

std::vector<Point> starPoints(int size);

/// The colour of a skin's lines and coordinates.
QColor inkColour(BoardSkin skin);

/// The surface of a Gomoku board, with its grain but no lines.
void paintWood(QPainter &painter, const QRectF &rect, qreal radius, BoardSkin skin);
/// The same, with the thickness and the shadow of a whole board.
void paintSlab(QPainter &painter, const QRectF &rect, qreal radius, BoardSkin skin);

/// A stone with its shadow, in the middle of a picture twice as wide as a cell.
QImage stoneImage(gomoku::Stone stone, BoardSkin skin, int cellPixels);

/// A stone that fills the square, without a shadow.
void paintStone(QPainter &painter, const QRectF &square, gomoku::Stone stone,
                BoardSkin skin = BoardSkin::Kaya);

void paintForbiddenMark(QPainter &painter, const QRectF &cell);
/// A ring round a winning stone, which closes in as `shown` goes from 0 to 1.
void paintWinningMark(QPainter &painter, const QRectF &cell, qreal shown);

} // namespace lian
