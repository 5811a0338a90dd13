#include "views/art/TileArt.h"

#include "views/art/Canvas.h"
#include "views/art/Faces.h"

namespace lian {
namespace {

/// Paints a block seen from a little below, and returns its top.
QRectF paintBlock(QPainter &painter, const QRectF &cell, const QColor &light, const QColor &shade,
                  const QColor &side)
{
    const qreal unit = cell.width();
    const qreal radius = unit * 0.15;
    const QRectF whole = cell.adjusted(unit * 0.03, unit * 0.02, -unit * 0.03, -unit * 0.05);
    const QRectF top = whole.adjusted(0, 0, 0, -unit * 0.1);
    fillRounded(painter, whole.adjusted(-unit * 0.01, radius, unit * 0.02, unit * 0.045), radius,
                withAlpha(Qt::black, 0.28));
    fillRounded(painter, whole.adjusted(0, radius, 0, 0), radius, side);
    fillRounded(painter, top.translated(0, unit * 0.04), radius, shade.darker(118));

    QLinearGradient sheen(top.topLeft(), top.bottomLeft());
    sheen.setColorAt(0, light);
    sheen.setColorAt(1, shade);
    fillRounded(painter, top, radius, sheen);
    return top;
}

void paintBorder(QPainter &painter, const QRectF &top, const QColor &colour, Qt::PenStyle style)
{
    const qreal width = top.width() * 0.075;
    QPen pen(colour, width, style, Qt::FlatCap);
    if (style != Qt::SolidLine)
        pen.setDashPattern({2.2, 1.1});
    QPainterPath border;
    border.addRoundedRect(grown(top, -width / 2), width * 1.6, width * 1.6);
    painter.strokePath(border, pen);
}

} // namespace

void paintTile(QPainter &painter, const QRectF &cell, TileSet set, int kind, TileLook look)
{
    QRectF top;
    switch (look) {
    case TileLook::Plain:
        top = paintBlock(painter, cell, 0xfffef9, 0xf2ead6, 0xd39a4a);
        break;
    case TileLook::Hovered:
        top = paintBlock(painter, cell, 0xffffff, 0xfff6c9, 0xe9b45f);
        break;
    case TileLook::Selected:
        top = paintBlock(painter, cell, 0xfff3b8, 0xffd45c, 0xd9591f);
        paintBorder(painter, top, 0xd9480f, Qt::SolidLine);
        break;
    case TileLook::Marked:
        top = paintBlock(painter, cell, 0xeaf7ff, 0xb5e0ff, 0x2f7fd0);
        paintBorder(painter, top, 0x1259b0, Qt::DashLine);
        break;
    }
    if (kind > 0)
        paintFace(painter, grown(top, -cell.width() * 0.075), set, kind);
}

void paintWall(QPainter &painter, const QRectF &cell)
{
    const PainterState state(painter);
    const QRectF top = paintBlock(painter, cell, 0x7d8791, 0x626c77, 0x39414a);
    painter.setPen(QPen(QColor(0x434b54), cell.width() * 0.035, Qt::SolidLine, Qt::FlatCap));
    const auto at = [&](qreal x, qreal y) {
        return top.topLeft() + QPointF(top.width() * x, top.height() * y / 3);
    };
    painter.drawLines(QList<QLineF>{{at(0, 1), at(1, 1)},
                                    {at(0, 2), at(1, 2)},
                                    {at(0.5, 0), at(0.5, 1)},
                                    {at(0.27, 1), at(0.27, 2)},
                                    {at(0.73, 1), at(0.73, 2)},
                                    {at(0.5, 2), at(0.5, 3)}});
}

void paintTable(QPainter &painter, const QRectF &rect, qreal radius, bool isDarkScheme)
{
    QLinearGradient felt(rect.topLeft(), rect.bottomLeft());
    felt.setColorAt(0, isDarkScheme ? 0x1b4f47 : 0x2a8573);
    felt.setColorAt(1, isDarkScheme ? 0x113733 : 0x17604f);
    fillRounded(painter, rect, radius, felt);
}

const QImage &TileCache::tile(TileSet set, QSize pixels, int kind, TileLook look)
{
    if (set != m_set || pixels != m_pixels) {
        m_set = set;
        m_pixels = pixels;
        m_tiles.clear();
    }
    QImage &image = m_tiles[{kind, look}];
    if (image.isNull()) {
        image = paintedImage(pixels, [&](QPainter &painter) {
            paintTile(painter, QRectF({}, pixels), set, kind, look);
        });
    }
    return image;
}

const QImage &TileCache::wall(QSize pixels)
{
    if (m_wall.size() != pixels) {
        m_wall = paintedImage(pixels,
                              [&](QPainter &painter) { paintWall(painter, QRectF({}, pixels)); });
    }
    return m_wall;
}

} // namespace lian
