#pragma once

#include "views/art/Deck.h"

#include <QImage>

#include <map>

class QPainter;

namespace lian {

inline constexpr qreal tileAspect = 1.08;

/// Each look has a mark of its own shape as well as a colour.
enum class TileLook { Plain, Hovered, Selected, Marked, Doomed };

/// A tile with its depth and shadow, filling `cell`. Kind 0 has no face.
void paintTile(QPainter &painter, const QRectF &cell, const Deck &deck, int kind,
               TileLook look = TileLook::Plain);
void paintWall(QPainter &painter, const QRectF &cell);

/// Paints each tile once for as long as the deck and the size stay the same.
class TileCache
{
public:
    const QImage &tile(const Deck &deck, QSize pixels, int kind, TileLook look);
    const QImage &wall(QSize pixels);

private:
    Deck m_deck;
    QSize m_pixels;
    std::map<std::pair<int, TileLook>, QImage> m_tiles;
    QImage m_wall;
};

} // namespace lian
