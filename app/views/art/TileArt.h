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
/// Whatever stands on a square, with its trait. `isStarred` marks a tile to collect.
void paintCell(QPainter &painter, const QRectF &cell, const Deck &deck, link::Cell content,
               TileLook look = TileLook::Plain, bool isStarred = false);
/// A player's or a rival's, from the animals.
void paintPortrait(QPainter &painter, const QRectF &square, int picture);

/// Paints each sort of cell once for as long as the deck and the size stay the same.
class TileCache
{
public:
    const QImage &picture(const Deck &deck, QSize pixels, link::Cell content,
                          TileLook look = TileLook::Plain, bool isStarred = false);

private:
    Deck m_deck;
    QSize m_pixels;
    std::map<std::tuple<link::Cell, TileLook, bool>, QImage> m_tiles;
};

} // namespace lian
