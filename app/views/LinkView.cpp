#include "views/LinkView.h"

#include "link/Bomb.h"
#include "models/LinkModel.h"
#include "views/art/Canvas.h"
#include "views/art/Effects.h"
#include "views/art/Faces.h"

using namespace std::chrono_literals;

namespace lian {
namespace {

/// A path round the outside runs this far from the tiles: closer than a whole cell, to save room.
constexpr qreal ringDistance = 0.3;
constexpr GridShape linkShape{.cellAspect = tileAspect, .margin = 2 * ringDistance, .minSpan = 6};

QPolygonF pathPoints(const GridGeometry &geometry, const link::Path &path)
{
    const QRectF ring = geometry.bounds(ringDistance);
    QPolygonF points;
    for (const Point corner : path) {
        const QPointF centre = geometry.centre(corner);
        points << QPointF(std::clamp(centre.x(), ring.left(), ring.right()),
                          std::clamp(centre.y(), ring.top(), ring.bottom()));
    }
    return points;
}

QPointF placeOf(Point point)
{
    return QPointF(point.x, point.y);
}

} // namespace

LinkView::LinkView(const QAbstractItemModel &model, QWidget *parent)
    : GridView(linkShape, model, parent)
{
}

void LinkView::setTileSet(TileSet set)
{
    if (std::exchange(m_tileSet, set) != set)
        update();
}

void LinkView::setEdge(link::Edge edge)
{
    if (std::exchange(m_edge, edge) != edge)
        invalidateBackground();
}

void LinkView::setShowsEmptyCells(bool shows)
{
    m_showsEmptyCells = shows;
    invalidateBackground();
}

void LinkView::setAiming(bool aiming)
{
    if (std::exchange(m_isAiming, aiming) == aiming)
        return;
    setCursor(aiming ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void LinkView::settle()
{
    m_glide.stop();
    GridView::settle();
}

void LinkView::showRemoval(const link::Removal &removal)
{
    const GridGeometry geometry = grid();
    const qreal unit = geometry.unit();
    for (const Point point : removal.cells)
        showFading(point, removal.kind);

    if (removal.path.empty()) {
        const QRectF blast =
            scaledAboutCentre(geometry.cellRect(removal.cells.front()), 2 * link::bombRadius + 1);
        addOverlay(animated(450ms), grown(blast, unit),
                   [blast](QPainter &painter, qreal t) { paintBlast(painter, blast, t); });
    } else {
        // The path is information, so it is shown, standing still, even with animations off.
        const QPolygonF points = pathPoints(geometry, removal.path);
        addOverlay(380ms, grown(points.boundingRect(), unit),
                   [points, unit, moves = isAnimated()](QPainter &painter, qreal t) {
                       paintLinkPath(painter, points, unit, moves ? t : 0.5);
                   });
    }

    const QString text = u'+' + QString::number(removal.points);
    const QPointF origin = geometry.centre(removal.cells.back());
    addOverlay(animated(650ms), squareAround(origin, 4 * unit),
               [text, origin, unit, combo = removal.combo](QPainter &painter, qreal t) {
                   paintPoints(painter, origin, unit, text, combo, t);
               });

    // A tile that is still on its way carries on from where it is.
    std::map<Point, QPointF> origins;
    for (const auto &[point, from] : m_glideOrigins)
        origins[point] = shownPlace(point);
    for (const Point point : removal.cells)
        origins.erase(point);
    for (const link::Slide slide : removal.slides)
        origins.erase(slide.from);
    for (const link::Slide slide : removal.slides)
        origins[slide.to] = shownPlace(slide.from);
    glide(std::move(origins), 0.35, 280ms);
}

void LinkView::showFading(Point point, int kind)
{
    const GridGeometry geometry = grid();
    const QRectF cell = geometry.cellRect(shownPlace(point));
    const QImage tile =
        m_cache.tile(usableTileSet(m_tileSet), geometry.cellPixels(), kind, TileLook::Selected);
    addOverlay(animated(260ms), scaledAboutCentre(cell, 1.3),
               [cell, tile](QPainter &painter, qreal t) {
                   const qreal gone = phase(t, 0.25, 1);
                   painter.setOpacity(1 - gone);
                   painter.setRenderHint(QPainter::SmoothPixmapTransform);
                   painter.drawImage(
                       scaledAboutCentre(cell, 1 + 0.15 * phase(t, 0, 0.25) - 0.6 * gone), tile);
               });
}

void LinkView::showRefusal(link::Move move)
{
    const GridGeometry geometry = grid();
    const QLineF line(geometry.centre(move.first), geometry.centre(move.second));
    const qreal unit = geometry.unit();
    addOverlay(650ms, grown(QRectF(line.p1(), line.p2()).normalized(), unit),
               [line, unit, moves = isAnimated()](QPainter &painter, qreal t) {
                   paintBlockedLink(painter, line, unit, moves ? t : 0.5);
               });
}

void LinkView::showShuffle()
{
    const QPointF middle = QPointF(model().columnCount() - 1, model().rowCount() - 1) / 2;
    std::map<Point, QPointF> origins;
    for (const Point point : cells()) {
        // From a heap in the middle, and a quarter turn round, so that they swirl outwards.
        const QPointF out = (placeOf(point) - middle) / 5;
        origins[point] = middle + QPointF(-out.y(), out.x());
    }
    glide(std::move(origins), 0, 420ms);
}

void LinkView::showVictory()
{
    const QRectF area = grown(rect(), -4);
    addOverlay(animated(1800ms), area,
               [area](QPainter &painter, qreal t) { paintConfetti(painter, area, t); });
}

void LinkView::glide(std::map<Point, QPointF> origins, qreal wait,
                     std::chrono::milliseconds duration)
{
    std::erase_if(origins, [](const auto &entry) { return entry.second == placeOf(entry.first); });
    update(m_glideArea);
    const GridGeometry geometry = grid();
    QRectF area;
    for (const auto &[point, from] : origins)
        area |= geometry.cellRect(point) | geometry.cellRect(from);

    m_glideArea = area.isNull() ? QRect() : grown(area, 1).toAlignedRect();
    m_glideOrigins = std::move(origins);
    m_glideWait = wait;
    m_glide.play(animated(m_glideOrigins.empty() ? 0ms : duration));
}

QPointF LinkView::shownPlace(Point point) const
{
    const auto origin = m_glide.isRunning() ? m_glideOrigins.find(point) : m_glideOrigins.end();
    if (origin == m_glideOrigins.end())
        return placeOf(point);
    const qreal remaining = 1 - easeOut(phase(m_glide.progress(), m_glideWait, 1));
    return placeOf(point) + (origin->second - placeOf(point)) * remaining;
}

void LinkView::paintBackground(QPainter &painter)
{
    const GridGeometry geometry = grid();
    const qreal unit = geometry.unit();
    paintTable(painter, rect(), 12, isDark(palette().color(QPalette::Window)));
    if (m_edge == link::Edge::Closed) {
        QPainterPath fence;
        fence.addRoundedRect(geometry.bounds(ringDistance * 0.7), unit / 5, unit / 5);
        painter.strokePath(fence, QPen(QColor(0x39414a), unit * 0.26));
        painter.strokePath(fence, QPen(QColor(0x8b95a0), unit * 0.17));
    }
    if (m_showsEmptyCells) {
        for (const Point point : cells()) {
            fillRounded(painter, grown(geometry.cellRect(point), -unit * 0.05), unit * 0.14,
                        withAlpha(Qt::black, 0.16));
        }
    }
}

void LinkView::paintCells(QPainter &painter, const QRectF &dirty)
{
    const GridGeometry geometry = grid();
    const TileSet set = usableTileSet(m_tileSet);
    painter.setRenderHint(QPainter::Antialiasing, false); // Keeps to the fast copy.
    for (const Point point : cells()) {
        const auto content = cellData(point, LinkModel::ContentRole).value<link::Cell>();
        const QRectF cell =
            geometry.cellRect(content.isWall() ? placeOf(point) : shownPlace(point));
        if (content.isEmpty() || !dirty.intersects(cell))
            continue;
        painter.drawImage(cell,
                          content.isWall()
                              ? m_cache.wall(geometry.cellPixels())
                              : m_cache.tile(set, geometry.cellPixels(),
                                             content.isTile() ? content.kind() : 0, lookOf(point)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isAiming)
        paintAim(painter, geometry);
}

TileLook LinkView::lookOf(Point point) const
{
    if (cellData(point, LinkModel::SelectedRole).toBool())
        return TileLook::Selected;
    if (cellData(point, LinkModel::MarkedRole).toBool())
        return TileLook::Marked;
    return point == hoveredCell() ? TileLook::Hovered : TileLook::Plain;
}

void LinkView::paintAim(QPainter &painter, const GridGeometry &geometry) const
{
    const QRectF target = geometry.cellRect(pointedCell());
    const qreal unit = geometry.unit();
    painter.setPen(QPen(QColor(0xff5a2b), unit / 12, Qt::DashLine));
    painter.setBrush(withAlpha(0xff5a2b, 0.16));
    painter.drawRoundedRect(scaledAboutCentre(target, 2 * link::bombRadius + 1)
                                & geometry.bounds(0.1),
                            unit / 5, unit / 5);
}

void LinkView::updateCell(Point cell)
{
    if (m_isAiming)
        update();
    else
        GridView::updateCell(cell);
}

} // namespace lian
