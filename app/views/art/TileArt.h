#pragma once

#include "storage/Appearance.h"

#include <QImage>

#include <map>

class QPainter;

namespace lian {

inline constexpr qreal tileAspect = 1.16;

/// Each look has a mark of its own shape as well as a colour.
enum class TileLook { Plain, Hovered, Selected, Marked };

/// A tile with its depth and shadow, filling `cell`. Kind 0 has no face.
void paintTile(QPainter &painter, const QRectF &cell, TileSet set, int kind,
               TileLook look = TileLook::Plain);
void paintWall(QPainter &painter, const QRectF &cell);
/// The felt that the tiles lie on.
void paintTable(QPainter &painter, const QRectF &rect, qreal radius, bool isDarkScheme);

/// Paints each tile once for as long as the set and the size stay the same.
class TileCache
{
public:
    const QImage &tile(TileSet set, QSize pixels, int kind, TileLook look);
    const QImage &wall(QSize pixels);

private:
    TileSet m_set{};
    QSize m_pixels;
    std::map<std::pair<int, TileLook>, QImage> m_tiles;
    QImage m_wall;
};

} // namespace lian
