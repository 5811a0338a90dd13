#include "views/GomokuView.h"

#include "models/GomokuModel.h"
#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"
#include "views/art/MarkArt.h"

using namespace std::chrono_literals;
using lian::gomoku::Stone;

namespace lian {
namespace {

constexpr qreal frame = 0.62; ///< The wood outside the outer cells, which carries the coordinates.
constexpr GridShape gomokuShape{.margin = frame + 0.3, .reach = frame};

} // namespace

GomokuView::GomokuView(const QAbstractItemModel &model, QWidget *parent)
    : GridView(gomokuShape, model, parent)
{
}

void GomokuView::setSkin(BoardSkin skin)
{
    if (std::exchange(m_skin, skin) != skin)
        invalidateBackground();
}

void GomokuView::setShowsNumbers(bool shows)
{
    if (std::exchange(m_showsNumbers, shows) != shows)
        update();
}

void GomokuView::setGhost(Stone stone)
{
    if (std::exchange(m_ghost, stone) != stone && hoveredCell())
        updateCell(*hoveredCell());
}

void GomokuView::setPendingPoint(std::optional<Point> point)
{
    for (const std::optional<Point> changed : {std::exchange(m_pending, point), point}) {
        if (changed)
            updateCell(*changed);
    }
}

void GomokuView::setWinningLine(const std::vector<Point> &line)
{
    if (std::exchange(m_winningLine, line) != line)
        m_win.play(animated(line.empty() ? 0ms : 450ms));
}

void GomokuView::setOutlines(const review::Rows &rows, std::optional<review::Area> area)
{
    if (rows == m_rows && area == m_area)
        return;
    m_rows = rows;
    m_area = area;
    update();
}

void GomokuView::settle()
{
    m_drop.stop();
    m_win.stop();
    GridView::settle();
}

void GomokuView::showPlacement(Point point)
{
    updateCell(std::exchange(m_dropPoint, point));
    m_drop.play(animated(150ms));
}

void GomokuView::showRefusal(Point point)
{
    const QRectF cell = grid().cellRect(point);
    addOverlay(animated(400ms), scaledAboutCentre(cell, 2), [cell](QPainter &painter, qreal t) {
        drawRing(painter, scaledAboutCentre(cell, 0.7 + easeOut(t)),
                 QPen(withAlpha(vermilion, 1 - t), cell.width() / 10));
    });
}

void GomokuView::paintBackground(QPainter &painter)
{
    const GridGeometry geometry = grid();
    paintSlab(painter, geometry.bounds(frame), geometry.unit() / 4, m_skin);
    paintLines(painter, geometry);
    paintCoordinates(painter, geometry);

    // The cached stones must be repainted whenever the background is.
    m_blackStone = stoneImage(Stone::Black, m_skin, geometry.cellPixels().width());
    m_whiteStone = stoneImage(Stone::White, m_skin, geometry.cellPixels().width());
}

void GomokuView::paintLines(QPainter &painter, const GridGeometry &geometry) const
{
    // In device pixels, and as thick as a whole number of them, so that every line is as sharp.
    const PainterState state(painter);
    const qreal ratio = geometry.pixelRatio();
    painter.scale(1 / ratio, 1 / ratio);
    const int cell = geometry.cellPixels().width();
    const int last = model().rowCount() - 1;
    const int thin = std::max(cell / (m_skin == BoardSkin::HighContrast ? 16 : 36), 1);
    const QPoint origin = (geometry.bounds().topLeft() * ratio).toPoint()
                          + QPoint((cell - thin) / 2, (cell - thin) / 2);
    const int length = last * cell + thin;
    const QColor ink = inkColour(m_skin);

    for (int line = 0; line <= last; ++line) {
        painter.fillRect(origin.x(), origin.y() + line * cell, length, thin, ink);
        painter.fillRect(origin.x() + line * cell, origin.y(), thin, length, ink);
    }
    painter.setPen(QPen(ink, thin, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(grown(QRectF(origin, QSizeF(length, length)), thin / 2.0));

    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const Point star : starPoints(last + 1)) {
        const QPointF centre =
            origin + QPointF(star.x * cell + thin / 2.0, star.y * cell + thin / 2.0);
        painter.drawEllipse(squareAround(centre, cell * 0.17 + thin));
    }
}

void GomokuView::paintCoordinates(QPainter &painter, const GridGeometry &geometry) const
{
    const int size = model().rowCount();
    painter.setFont(sizedFont(font(), std::max(geometry.unit() * 0.33, 9.0)));
    painter.setPen(inkColour(m_skin));
    for (int line = 0; line < size; ++line) {
        for (const qreal side : {-0.78, size - 0.22}) {
            painter.drawText(geometry.cellRect(QPointF(line, side)), Qt::AlignCenter,
                             model().headerData(line, Qt::Horizontal).toString());
            painter.drawText(geometry.cellRect(QPointF(side, line)), Qt::AlignCenter,
                             model().headerData(line, Qt::Vertical).toString());
        }
    }
}

void GomokuView::paintCells(QPainter &painter, const QRegion &dirty)
{
    const GridGeometry geometry = grid();
    const QRectF reach = grown(dirty.boundingRect(), geometry.unit() / 2);
    for (const Point point : cells()) {
        if (cellData(point, GomokuModel::ZoneRole).toBool())
            paintZoneCell(painter, geometry.cellRect(point));
    }
    if (m_area)
        paintArea(painter, geometry.cellRect(m_area->topLeft),
                  geometry.cellRect(m_area->bottomRight));
    for (const review::Row &row : m_rows)
        paintRow(painter, geometry.cellRect(row.stones.front()),
                 geometry.cellRect(row.stones.back()), row.kind);
    for (const Point point : cells()) {
        const QRectF cell = geometry.cellRect(point);
        if (!reach.intersects(cell))
            continue;
        const auto stone = cellData(point, GomokuModel::StoneRole).value<Stone>();
        if (stone == Stone::None)
            paintFreePoint(painter, point, cell);
        else
            paintPlayedStone(painter, point, cell, stone);
        paintRecordMarks(painter, point, cell, stone);
        paintLineStone(painter, point, cell);
        paintLabel(painter, point, cell);
        paintBranch(painter, point, cell);
    }
    paintWinningLine(painter, geometry);
}

void GomokuView::paintFreePoint(QPainter &painter, Point point, const QRectF &cell)
{
    if (cellData(point, GomokuModel::ForbiddenRole).toBool()) {
        paintForbiddenMark(painter, cell);
        return;
    }
    const bool isHinted = cellData(point, GomokuModel::HintRole).toBool();
    if (const auto faint = cellData(point, GomokuModel::FaintStoneRole).value<Stone>();
        faint != Stone::None)
        drawStone(painter, cell, faint, faint == Stone::Black ? 0.4 : 0.62);
    else if (m_ghost != Stone::None && (point == m_pending || point == hoveredCell()))
        drawStone(painter, cell, m_ghost, point == m_pending ? 0.75 : 0.42);
    if (isHinted || point == m_pending) {
        const qreal width = cell.width() / 12;
        drawRing(painter, scaledAboutCentre(cell, 0.93), QPen(Qt::white, width * 1.7));
        drawRing(painter, scaledAboutCentre(cell, 0.93),
                 point == m_pending ? QPen(QColor(vermilion), width)
                                    : QPen(QColor(hintBlue), width, Qt::DotLine));
    }
}

void GomokuView::paintPlayedStone(QPainter &painter, Point point, const QRectF &cell, Stone stone)
{
    const qreal landed = point == m_dropPoint ? easeOut(m_drop.progress()) : 1;
    drawStone(painter, scaledAboutCentre(cell, 1.25 - 0.25 * landed), stone, 0.4 + 0.6 * landed);

    const bool isLast = cellData(point, GomokuModel::LastMoveRole).toBool();
    const int number = cellData(point, GomokuModel::MoveNumberRole).toInt();
    const bool isMarked =
        cellData(point, GomokuModel::AuthorsMarkRole).value<records::Mark>() != records::Mark();
    const bool isNumbered = m_showsNumbers && number > 0 && !isMarked;
    if (isNumbered)
        paintNumber(painter, cell, stone, number);
    if (isLast && (isNumbered || isMarked)) {
        drawRing(painter, scaledAboutCentre(cell, 0.8), QPen(QColor(vermilion), cell.width() / 14));
    } else if (isLast) {
        const QRectF dot = scaledAboutCentre(cell, 0.26);
        fillRounded(painter, dot, dot.width() / 2, QColor(vermilion));
    }
}

void GomokuView::paintRecordMarks(QPainter &painter, Point point, const QRectF &cell,
                                  Stone stone) const
{
    const auto mark = cellData(point, GomokuModel::AuthorsMarkRole).value<records::Mark>();
    const bool isMarked = mark != records::Mark();
    if (isMarked) {
        painter.setFont(font());
        paintAuthorsMark(painter, cell, mark, stone);
    }
}

void GomokuView::paintBranch(QPainter &painter, Point point, const QRectF &cell) const
{
    const bool isMarked =
        cellData(point, GomokuModel::AuthorsMarkRole).value<records::Mark>() != records::Mark();
    if (const auto branch = cellData(point, GomokuModel::BranchRole).value<Branch>();
        branch != Branch::None)
        paintBranchMark(
            painter, cell, branch,
            isMarked
                || !cellData(point, GomokuModel::LabelRole).value<PointLabel>().text.isEmpty());
}

void GomokuView::paintLineStone(QPainter &painter, Point point, const QRectF &cell)
{
    const auto stone = cellData(point, GomokuModel::LineStoneRole).value<Stone>();
    if (stone == Stone::None)
        return;
    // Smaller than a real stone, and ringed, so that nobody takes it for one.
    const QRectF small = scaledAboutCentre(cell, 0.74);
    paintStone(painter, small, stone, m_skin);
    drawRing(painter, small, QPen(QColor(hintBlue), cell.width() / 16));
    paintNumber(painter, cell, stone, cellData(point, GomokuModel::LineNumberRole).toInt());
}

void GomokuView::paintLabel(QPainter &painter, Point point, const QRectF &cell) const
{
    const auto label = cellData(point, GomokuModel::LabelRole).value<PointLabel>();
    if (label.text.isEmpty())
        return;
    constexpr std::array<QRgb, 3> fills{0x4c5a66, 0x14753c, 0xc01c10};
    const bool isOnStone = std::ranges::any_of(
        std::array{GomokuModel::StoneRole, GomokuModel::FaintStoneRole, GomokuModel::LineStoneRole},
        [&](int role) { return cellData(point, role).value<Stone>() != Stone::None; });
    const qreal unit = cell.width();
    const QRectF disc = isOnStone
                            ? squareAround(cell.center() + QPointF(0.33, -0.33) * unit, unit * 0.58)
                            : scaledAboutCentre(cell, 0.86);
    painter.setPen(QPen(Qt::white, unit / 24));
    painter.setBrush(QColor(fills[static_cast<std::size_t>(label.tone)]));
    painter.drawEllipse(disc);
    painter.setFont(
        sizedFont(font(), disc.width() * (label.text.size() > 2 ? 0.38 : 0.54), QFont::Bold));
    painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, label.text);
}

void GomokuView::paintNumber(QPainter &painter, const QRectF &cell, Stone stone, int number) const
{
    painter.setFont(sizedFont(font(), cell.width() * (number > 99 ? 0.34 : 0.42)));
    painter.setPen(stone == Stone::Black ? Qt::white : Qt::black);
    painter.drawText(cell, Qt::AlignCenter, QString::number(number));
}

void GomokuView::paintWinningLine(QPainter &painter, const GridGeometry &geometry) const
{
    const qreal reached = m_win.progress() * qreal(m_winningLine.size());
    for (std::size_t i = 0; i < m_winningLine.size(); ++i) {
        paintWinningMark(painter, geometry.cellRect(m_winningLine[i]),
                         phase(reached, qreal(i), qreal(i) + 1));
    }
}

void GomokuView::drawStone(QPainter &painter, const QRectF &cell, Stone stone, qreal opacity)
{
    const PainterState state(painter);
    painter.setOpacity(opacity);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(scaledAboutCentre(cell, 2),
                      stone == Stone::Black ? m_blackStone : m_whiteStone);
}

} // namespace lian
