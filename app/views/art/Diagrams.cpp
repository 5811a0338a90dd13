#include "views/art/Diagrams.h"

#include "core/Grid.h"
#include "views/GridGeometry.h"
#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"
#include "views/art/Effects.h"
#include "views/art/Sceneries.h"
#include "views/art/TileArt.h"

#include <QtMath>

namespace lian {
namespace {

constexpr qreal cornerRadius = 9;

PointRange pointsOf(const QStringList &rows)
{
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

GridGeometry geometryFor(const GridShape &shape, const QStringList &rows, const QRectF &rect,
                         const QPainter &painter)
{
    return {shape, QSizeF(rows.front().size(), rows.size()).toSize(),
            QRect({}, rect.size().toSize()), painter.device()->devicePixelRatio()};
}

} // namespace

void paintSceneryCard(QPainter &painter, const QRectF &rect, Scenery scenery, bool isNight)
{
    // Cut out of a picture, because a clip's corners would be jagged.
    const QSize pixels = (rect.size() * painter.device()->devicePixelRatio()).toSize();
    painter.drawImage(rect, paintedImage(pixels, [&](QPainter &inner) {
                          const QRectF whole({}, pixels);
                          paintScenery(inner, whole, scenery, isNight);
                          QPainterPath corners;
                          corners.addRect(whole);
                          const qreal radius = cornerRadius * whole.width() / rect.width();
                          corners.addRoundedRect(whole, radius, radius);
                          inner.setCompositionMode(QPainter::CompositionMode_DestinationOut);
                          inner.fillPath(corners, Qt::black);
                      }));
}

void paintLinkScene(QPainter &painter, const QRectF &rect, const QStringList &rows,
                    const std::vector<link::Path> &paths, TileSet set, Scenery scenery,
                    bool isNight)
{
    const PainterState state(painter);
    paintSceneryCard(painter, rect, scenery, isNight);
    painter.translate(rect.topLeft());
    const GridGeometry geometry = geometryFor({tileAspect, 0.6}, rows, rect, painter);

    std::vector<Point> ends;
    for (const link::Path &path : paths) {
        QPolygonF points;
        for (const Point corner : path)
            points << geometry.centre(corner);
        paintLinkPath(painter, points, geometry.unit(), 0.5);
        ends.insert(ends.end(), {path.front(), path.back()});
    }
    using link::Cell;
    const std::map<char, Cell> specials{{'#', Cell::wall()},
                                        {'K', Cell::key()},
                                        {'L', Cell::lock()},
                                        {'*', Cell::tile(1).with(link::Trait::Ice)},
                                        {'~', Cell::blank().with(link::Trait::FaceDown)},
                                        {'+', Cell::tile(2).with(link::Trait::Clock)}};
    for (const Point point : pointsOf(rows)) {
        const char letter = rows[point.y][point.x].toLatin1();
        const bool isLinked = std::ranges::find(ends, point) != ends.end();
        if (const auto special = specials.find(letter); special != specials.end()) {
            paintCell(painter, geometry.cellRect(point), Deck(set), special->second);
        } else if (letter != '.') {
            paintTile(painter, geometry.cellRect(point), Deck(set), letter - 'a' + 1,
                      isLinked ? TileLook::Selected : TileLook::Plain);
        }
    }
}

void paintGomokuScene(QPainter &painter, const QRectF &rect, const QStringList &rows,
                      BoardSkin skin)
{
    const PainterState state(painter);
    paintWood(painter, rect, cornerRadius, skin);
    painter.translate(rect.topLeft());
    const GridGeometry geometry = geometryFor({1, 0.15}, rows, rect, painter);

    // The lines run on to the edges, as if this were part of a larger board.
    const qreal unit = geometry.unit();
    const QPointF first = geometry.centre({});
    const QColor ink = withAlpha(inkColour(skin), 0.75);
    for (int line = -qFloor((first.x() - 6) / unit); first.x() + line * unit < rect.width() - 6;
         ++line)
        painter.fillRect(QRectF(qFloor(first.x() + line * unit), 0, 1, rect.height()), ink);
    for (int line = -qFloor((first.y() - 6) / unit); first.y() + line * unit < rect.height() - 6;
         ++line)
        painter.fillRect(QRectF(0, qFloor(first.y() + line * unit), rect.width(), 1), ink);

    const QImage black = stoneImage(gomoku::Stone::Black, skin, geometry.cellPixels().width());
    const QImage white = stoneImage(gomoku::Stone::White, skin, geometry.cellPixels().width());
    for (const Point point : pointsOf(rows)) {
        const QChar letter = rows[point.y][point.x];
        const QRectF cell = geometry.cellRect(point);
        if (letter == u'!')
            paintForbiddenMark(painter, cell);
        if (letter.isLetter())
            painter.drawImage(scaledAboutCentre(cell, 2), letter.toLower() == u'x' ? black : white);
        if (letter.isUpper())
            paintWinningMark(painter, cell, 1);
    }
}

} // namespace lian
