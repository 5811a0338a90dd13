#include "views/LinkView.h"

#include "link/Scoring.h"
#include "models/LinkModel.h"
#include "views/art/Canvas.h"
#include "views/art/Effects.h"
#include "views/art/Sceneries.h"
#include "views/art/SpecialArt.h"

using namespace std::chrono_literals;

namespace lian {
namespace {

/// A path round the outside runs this far from the tiles: closer than a whole cell, to save room.
constexpr qreal ringDistance = 0.24;

constexpr GridShape linkShape(bool hasLargeTiles)
{
    return {.cellAspect = tileAspect, .margin = 2 * ringDistance, .minSpan = hasLargeTiles ? 3 : 5};
}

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
    : GridView(linkShape(false), model, parent)
{
}

void LinkView::setDress(const Dress &dress)
{
    if (std::exchange(m_dress, dress) != dress)
        setShape(linkShape(dress.hasLargeTiles));
}

void LinkView::setShowsEmptyCells(bool shows)
{
    m_showsEmptyCells = shows;
    invalidateBackground();
}

void LinkView::setShowsWalls(bool shows)
{
    if (std::exchange(m_showsWalls, shows) != shows)
        update();
}

void LinkView::setFaded(bool faded)
{
    if (std::exchange(m_isFaded, faded) != faded)
        update();
}

void LinkView::setAiming(const link::LinkBoard *board)
{
    if (!m_aimedAt && !board)
        return;
    m_aimedAt = board ? std::optional(*board) : std::nullopt;
    setCursor(board ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

std::vector<Point> LinkView::victims() const
{
    return m_aimedAt ? bombOn(*m_aimedAt, pointedCell()).victims : std::vector<Point>();
}

void LinkView::setGuide(const link::Path &path)
{
    if (std::exchange(m_guide, path) == path)
        return;
    m_tap.play(animated(path.empty() ? 0ms : 1800ms));
    update();
}

void LinkView::settle()
{
    m_glide.stop();
    GridView::settle();
}

void LinkView::showDeal()
{
    m_deal.play(animated(650ms));
}

void LinkView::showSelection()
{
    m_lift.play(animated(140ms));
}

void LinkView::showRemoval(const link::Removal &removal)
{
    const GridGeometry geometry = grid();
    const qreal unit = geometry.unit();
    for (std::size_t i = 0; i < removal.cells.size(); ++i)
        showPop(removal.cells[i], link::Cell::tile(removal.kinds[i]));
    showAftermath(removal);

    if (removal.path.empty()) {
        const QRectF blast =
            scaledAboutCentre(geometry.cellRect(removal.cells.front()), 2 * link::bombRadius + 1);
        addOverlay(animated(450ms), grown(blast, unit),
                   [blast](QPainter &painter, qreal t) { paintBlast(painter, blast, t); });
    } else {
        showPath(removal.path);
    }
    showWords(u'+' + QString::number(removal.points),
              removal.path.empty() ? removal.cells.front() : removal.cells.back(),
              0.3 + 0.05 * std::min(removal.combo, link::maxCombo),
              removal.combo > 1 ? 0xffd23f : 0xffffff);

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

void LinkView::showPath(const link::Path &path)
{
    // The path is information, so it is shown, standing still, even with animations off.
    const QPolygonF points = pathPoints(grid(), path);
    const qreal unit = grid().unit();
    addOverlay(380ms, grown(points.boundingRect(), unit),
               [points, unit, moves = isAnimated()](QPainter &painter, qreal t) {
                   paintLinkPath(painter, points, unit, moves ? t : 0.5);
               });
}

void LinkView::showWords(const QString &words, Point cell, qreal size, QRgb colour)
{
    const qreal unit = grid().unit();
    const QImage text =
        outlinedText(words, sizedFont(font(), unit * size), colour, 0x4a2506, devicePixelRatio());
    const QPointF origin = grid().centre(cell);
    addOverlay(animated(650ms), squareAround(origin - QPointF(0, unit / 3), 2.2 * unit),
               [text, origin, unit](QPainter &painter, qreal t) {
                   paintPoints(painter, origin, unit, text, t);
               });
}

void LinkView::showAftermath(const link::Removal &removal)
{
    const GridGeometry geometry = grid();
    for (const Point point : removal.aftermath.thawed) {
        const QRectF cell = geometry.cellRect(shownPlace(point));
        addOverlay(animated(520ms), scaledAboutCentre(cell, 2.8),
                   [cell](QPainter &painter, qreal t) { paintShards(painter, cell, t); });
    }
    for (const Point point : removal.aftermath.turnedUp) {
        const QRectF cell = geometry.cellRect(shownPlace(point));
        const QImage back = m_cache.picture(m_dress.deck, geometry.cellPixels(),
                                            link::Cell::blank().with(link::Trait::FaceDown));
        addOverlay(animated(260ms), cell, [cell, back](QPainter &painter, qreal t) {
            painter.drawImage(cell.adjusted(cell.width() * t * t, 0, 0, 0), back);
        });
    }
    for (const Point point : removal.aftermath.unlocked)
        showPop(point, link::Cell::lock());
    if (!removal.clocks.empty()) {
        showWords(tr("+%1 s").arg(std::ssize(removal.clocks) * link::clockTileMs / 1000),
                  removal.cells[removal.path.empty() ? 1 : 0], 0.5, 0x8cf29a);
    }
}

void LinkView::showIce(Point cell)
{
    glide({{cell, placeOf(cell) + QPointF(0.14, 0)}}, 0, 200ms);
}

void LinkView::showMirror()
{
    std::map<Point, QPointF> origins;
    for (const Point point : cells())
        origins[point] = placeOf({model().columnCount() - 1 - point.x, point.y});
    glide(std::move(origins), 0, 600ms);
}

void LinkView::showPop(Point point, link::Cell content)
{
    const GridGeometry geometry = grid();
    const QRectF cell = geometry.cellRect(shownPlace(point));
    const QImage tile =
        m_cache.picture(m_dress.deck, geometry.cellPixels(), content, TileLook::Selected);
    const QColor colour = content.isLock() || content.isKey()
                              ? QColor(0xffd23f)
                              : m_dress.deck.colourOf(content.kind());
    addOverlay(animated(460ms), scaledAboutCentre(cell, 2),
               [cell, tile, colour](QPainter &painter, qreal t) {
                   if (const qreal gone = phase(t, 0.2, 0.45); gone < 1) {
                       const qreal size = (1 + 0.25 * phase(t, 0, 0.2)) * (1 - gone);
                       painter.drawImage(scaledAboutCentre(cell, size), tile);
                   }
                   if (t > 0.2)
                       paintPop(painter, cell.center(), cell.width(), colour, phase(t, 0.2, 1));
               });
}

void LinkView::showPraise(const QString &word, Point cell)
{
    const qreal size = std::clamp(height() / 17.0, 16.0, 46.0);
    showSpringing(word, grid().centre(cell) - QPointF(0, grid().unit() + size / 2), size);
}

void LinkView::showBanner(const QString &words)
{
    showSpringing(words, {QRectF(contentsRect()).center().x(), height() / 3.0},
                  std::clamp(height() / 9.0, 24.0, 90.0));
}

void LinkView::showSpringing(const QString &words, QPointF centre, qreal size)
{
    const QImage text =
        outlinedText(words, sizedFont(font(), size), 0xfff27a, 0xd1286b, devicePixelRatio());
    QRectF area({}, text.deviceIndependentSize() * 1.15 + QSizeF(0, size));
    area.moveCenter(centre);
    area.moveLeft(std::max(std::min(area.left(), contentsRect().right() - area.width()), 0.0));
    area.moveTop(std::max<qreal>(area.top(), contentsRect().top() - size / 2));
    addOverlay(animated(1000ms), area,
               [=](QPainter &painter, qreal t) { paintPraise(painter, area.center(), text, t); });
}

void LinkView::showRefusal(link::Move move, const link::Path &detour)
{
    const GridGeometry geometry = grid();
    if (!detour.empty()) {
        const QPolygonF points = pathPoints(geometry, detour);
        addOverlay(
            1900ms, grown(points.boundingRect(), geometry.unit() / 2),
            [points, unit = geometry.unit(), moves = isAnimated()](QPainter &painter, qreal t) {
                paintCountedPath(painter, points, unit, moves ? t : 0.5);
            });
        return;
    }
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

void LinkView::showAlarm()
{
    const QRectF all = rect();
    const qreal depth = all.height() / 10;
    for (const QLineF inwards :
         {QLineF(0, 0, depth, 0), QLineF(all.width(), 0, all.width() - depth, 0)}) {
        const QRectF strip = QRectF(inwards.p1(), QPointF(inwards.x2(), all.height())).normalized();
        addOverlay(animated(700ms), strip, [inwards, strip](QPainter &painter, qreal t) {
            QLinearGradient blush(inwards.p1(), inwards.p2());
            blush.setStops({{0, withAlpha(0xff2a1a, 0.6 * (phase(t, 0, 0.15) - phase(t, 0.15, 1)))},
                            {1, withAlpha(0xff2a1a, 0)}});
            painter.fillRect(strip, blush);
        });
    }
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

/// The tiles spring up in a wave from the top left.
qreal LinkView::dealtShare(Point point) const
{
    if (!m_deal.isRunning())
        return 1;
    const qreal begin = 0.7 * (point.x + point.y) / (model().columnCount() + model().rowCount());
    return springOut(phase(m_deal.progress(), begin, begin + 0.3));
}

void LinkView::paintBackground(QPainter &painter)
{
    const GridGeometry geometry = grid();
    const qreal unit = geometry.unit();
    paintScenery(painter, rect(), m_dress.scenery, isDark(palette().color(QPalette::Window)));
    if (m_dress.edge == link::Edge::Closed) {
        QPainterPath fence;
        fence.addRoundedRect(geometry.bounds(ringDistance * 0.8), unit / 5, unit / 5);
        painter.strokePath(fence, QPen(QColor(0x5c3a1e), unit * 0.26));
        painter.strokePath(fence, QPen(QColor(0xb98548), unit * 0.17));
    }
    if (m_showsEmptyCells) {
        for (const Point point : cells()) {
            fillRounded(painter, grown(geometry.cellRect(point), -unit * 0.05), unit * 0.14,
                        withAlpha(Qt::black, 0.16));
        }
    }
}

void LinkView::paintCells(QPainter &painter, const QRegion &dirty)
{
    const GridGeometry geometry = grid();
    const std::vector<Point> doomed = victims();
    std::optional<Point> selected;
    painter.setRenderHint(QPainter::Antialiasing, false); // Keeps to the fast copy.
    painter.setOpacity(m_isFaded ? 0.4 : 1);
    for (const Point point : cells()) {
        const auto content = cellData(point, LinkModel::ContentRole).value<link::Cell>();
        const QRectF cell =
            geometry.cellRect(content.isSolid() ? placeOf(point) : shownPlace(point));
        if (content.isEmpty() || (content.isSolid() && !m_showsWalls)
            || !dirty.intersects(grown(cell, geometry.unit() / 4).toAlignedRect()))
            continue;
        const TileLook look =
            std::ranges::count(doomed, point) > 0 ? TileLook::Doomed : lookOf(point);
        const qreal share = content.isSolid() ? 1 : dealtShare(point);
        if (look == TileLook::Selected)
            selected = point;
        else if (share > 0.01)
            painter.drawImage(share == 1 ? cell : scaledAboutCentre(cell, share),
                              pictureOf(point, look, geometry));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(1);
    if (selected)
        paintLifted(painter, *selected, geometry);
    if (m_aimedAt)
        paintAim(painter, geometry);
    if (!m_guide.empty())
        paintGuide(painter, geometry);
}

const QImage &LinkView::pictureOf(Point point, TileLook look, const GridGeometry &geometry)
{
    const auto content = cellData(point, LinkModel::ContentRole).value<link::Cell>();
    return m_cache.picture(m_dress.deck, geometry.cellPixels(), content,
                           content.isSolid() ? TileLook::Plain : look,
                           cellData(point, LinkModel::StarredRole).toBool());
}

void LinkView::paintLifted(QPainter &painter, Point point, const GridGeometry &geometry)
{
    const PainterState state(painter);
    const qreal unit = geometry.unit();
    const qreal lift = springOut(m_lift.progress());
    const QRectF cell = geometry.cellRect(shownPlace(point));
    fillRounded(painter, grown(cell, unit * 0.06 * lift), unit / 4, withAlpha(0x2a1500, 0.3));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(scaledAboutCentre(cell, 1 + 0.14 * lift).translated(0, -unit * 0.08 * lift),
                      pictureOf(point, TileLook::Selected, geometry));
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
    painter.setBrush(withAlpha(0xff5a2b, 0.08));
    painter.drawRoundedRect(scaledAboutCentre(target, 2 * link::bombRadius + 1)
                                & geometry.bounds(0.1),
                            unit / 5, unit / 5);
}

void LinkView::paintGuide(QPainter &painter, const GridGeometry &geometry) const
{
    const qreal unit = geometry.unit();
    const QPolygonF points = pathPoints(geometry, m_guide);
    {
        const PainterState state(painter);
        QRegion beside(rect());
        for (const Point end : {m_guide.front(), m_guide.back()})
            beside -= grown(geometry.cellRect(end), -unit / 8).toRect();
        painter.setClipRegion(beside);
        paintCountedPath(painter, points, unit * 0.7, 0.5);
    }
    const PainterState state(painter);
    paintHand(painter, points.front() + QPointF(unit, unit) / 6, unit * 0.9, m_tap.progress());
}

QRect LinkView::handArea() const
{
    if (m_guide.empty())
        return {};
    const GridGeometry geometry = grid();
    const qreal unit = geometry.unit();
    return grown(geometry.cellRect(m_guide.front()).translated(unit * 0.6, unit * 0.6), unit * 0.45)
        .toAlignedRect();
}

void LinkView::updateCell(Point cell)
{
    if (m_aimedAt)
        update();
    else
        GridView::updateCell(cell);
}

} // namespace lian
