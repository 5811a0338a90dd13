#include "views/GridView.h"

#include "models/GridModel.h"
#include "views/AccessibleGrid.h"
#include "views/art/Canvas.h"
#include "views/art/Effects.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

using namespace std::chrono_literals;

namespace lian {

GridView::GridView(const GridShape &shape, const QAbstractItemModel &model, QWidget *parent)
    : QWidget(parent)
    , m_shape(shape)
    , m_model(model)
{
    AccessibleGrid::install();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    m_current = {model.columnCount() / 2, model.rowCount() / 2};
    connect(&model, &QAbstractItemModel::modelReset, this, &GridView::onModelReset);
    connect(&model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                const Point span = pointOf(last) - pointOf(first);
                for (const Point offset : PointRange(span.x + 1, span.y + 1)) {
                    updateCell(pointOf(first) + offset);
                    AccessibleGrid::reportChange(*this, pointOf(first) + offset);
                }
            });
}

QVariant GridView::cellData(Point cell, int role) const
{
    return m_model.index(cell.y, cell.x).data(role);
}

GridGeometry GridView::grid() const
{
    return {
        m_shape, {m_model.columnCount(), m_model.rowCount()}, contentsRect(), devicePixelRatio()};
}

void GridView::setCurrentCell(Point cell)
{
    updateCell(std::exchange(m_current, cell));
    updateCell(cell);
    AccessibleGrid::reportFocus(*this);
}

void GridView::setVeiled(bool veiled)
{
    if (std::exchange(m_isVeiled, veiled) != veiled)
        settle();
}

void GridView::settle()
{
    m_overlays.clear();
    update();
}

void GridView::showVictory()
{
    // No wider than it is high, as all of it is repainted in every frame.
    const QRectF area = squareAround(QRectF(rect()).center(), std::min(width(), height()) - 8);
    addOverlay(animated(2200ms), area,
               [area](QPainter &painter, qreal t) { paintConfetti(painter, area, t); });
}

void GridView::invalidateBackground()
{
    m_background = {};
    update();
}

void GridView::setShape(const GridShape &shape)
{
    m_shape = shape;
    settle();
    invalidateBackground();
}

void GridView::updateCell(Point cell)
{
    // Shadows and rings reach a little way into the neighbours.
    const GridGeometry geometry = grid();
    update(grown(geometry.cellRect(cell), geometry.unit() / 4 + 2).toAlignedRect());
}

std::chrono::milliseconds GridView::animated(std::chrono::milliseconds duration) const
{
    return m_isAnimated ? duration : std::chrono::milliseconds();
}

void GridView::addOverlay(std::chrono::milliseconds duration, const QRectF &area,
                          OverlayPainter paint)
{
    m_overlays.remove_if([](const Overlay &overlay) { return !overlay.tween.isRunning(); });
    m_overlays.emplace_back([this, area] { update(area.toAlignedRect()); }, std::move(paint))
        .tween.play(duration);
}

void GridView::paintEvent(QPaintEvent *event)
{
    const qreal ratio = devicePixelRatio();
    if (m_background.isNull() || m_background.devicePixelRatio() != ratio) {
        m_background = QPixmap((QSizeF(size()) * ratio).toSize() + QSize(1, 1));
        m_background.setDevicePixelRatio(ratio);
        m_background.fill(palette().color(QPalette::Window));
        QPainter painter(&m_background);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        paintBackground(painter);
    }

    QPainter painter(this);
    painter.drawPixmap(0, 0, m_background);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isVeiled) {
        paintVeil(painter);
        return;
    }
    paintCells(painter, event->region());
    for (const Overlay &overlay : m_overlays) {
        if (overlay.tween.isRunning()) {
            const PainterState state(painter);
            overlay.paint(painter, overlay.tween.progress());
        }
    }
    if (m_showsCursor && hasFocus())
        paintCursor(painter);
}

void GridView::paintCursor(QPainter &painter) const
{
    // Light inside dark, so that it shows on every board and tile.
    const QRectF cell = grown(grid().cellRect(m_current), -1);
    const qreal width = std::max(cell.width() / 18, 2.0);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(QColor(0x10233f), width * 2), QPen(QColor(0x8fd0ff), width)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(cell, cell.width() / 6, cell.width() / 6);
    }
}

void GridView::paintVeil(QPainter &painter) const
{
    const QString advice = tr("Click the board or press Space to go on");
    const qreal line = fontMetrics().height();
    QRectF card(0, 0, fontMetrics().horizontalAdvance(advice) + 4 * line, 6 * line);
    card.moveCenter(QRectF(rect()).center());
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(card, 14, 14);

    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(card.adjusted(0, 3.6 * line, 0, 0), Qt::AlignHCenter, advice);
    painter.setPen(palette().color(QPalette::Text));
    painter.setFont(sizedFont(font(), 1.5 * line, QFont::Bold));
    painter.drawText(card.adjusted(0, line, 0, -2.6 * line), Qt::AlignCenter, tr("Paused"));
}

void GridView::resizeEvent(QResizeEvent *)
{
    settle();
    invalidateBackground();
}

void GridView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        invalidateBackground();
    QWidget::changeEvent(event);
}

// On the press, not the release: a quick player's pointer has moved on by then.
void GridView::mousePressEvent(QMouseEvent *event)
{
    m_showsCursor = false;
    updateCell(m_current);
    if (m_isVeiled) {
        emit veilActivated();
        return;
    }
    const std::optional<Point> cell = grid().cellAt(event->position());
    if (!cell || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_pressedAt = event->timestamp();
    setHovered(cell);
    setCurrentCell(*cell);
    trigger(*cell, event->button() == Qt::RightButton);
}

/// A press like any other, unless the first click was on what brought the board into view.
void GridView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const auto interval = static_cast<quint64>(QApplication::doubleClickInterval());
    if (m_pressedAt && event->timestamp() - *m_pressedAt <= interval)
        mousePressEvent(event);
}

void GridView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Point> cell = grid().cellAt(event->position());
    if (cell == m_hovered)
        return;
    const std::optional<Point> from = m_hovered;
    setHovered(cell);
    if (!cell || !event->buttons().testAnyFlags(Qt::LeftButton | Qt::RightButton))
        return;
    // A quick pointer jumps over cells.
    const Point jump = *cell - from.value_or(*cell);
    const int steps = std::max({std::abs(jump.x), std::abs(jump.y), 1});
    for (int left = steps - 1; left >= 0; --left) {
        const qreal share = qreal(left) / steps;
        emit cellDragged(*cell - Point{qRound(jump.x * share), qRound(jump.y * share)});
    }
}

void GridView::leaveEvent(QEvent *)
{
    setHovered({});
}

void GridView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (event->isAutoRepeat())
            return;
        if (m_isVeiled) {
            emit veilActivated();
            return;
        }
        m_showsCursor = true;
        updateCell(m_current);
        trigger(m_current, hasShift);
    } else if (const std::optional<Point> target = cursorTarget(key)) {
        if (m_cursorNeedsShift && !hasShift)
            return;
        m_showsCursor = true;
        setCurrentCell(*target);
    } else {
        QWidget::keyPressEvent(event);
    }
}

std::optional<Point> GridView::cursorTarget(int key) const
{
    const Point last{m_model.columnCount() - 1, m_model.rowCount() - 1};
    const auto [x, y] = m_current;
    switch (key) {
    case Qt::Key_Left:
        return Point{std::max(x - 1, 0), y};
    case Qt::Key_Right:
        return Point{std::min(x + 1, last.x), y};
    case Qt::Key_Up:
        return Point{x, std::max(y - 1, 0)};
    case Qt::Key_Down:
        return Point{x, std::min(y + 1, last.y)};
    case Qt::Key_Home:
        return Point{0, y};
    case Qt::Key_End:
        return Point{last.x, y};
    case Qt::Key_PageUp:
        return Point{x, 0};
    case Qt::Key_PageDown:
        return Point{x, last.y};
    default:
        return std::nullopt;
    }
}

void GridView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_showsCursor = true;
    // Qt is about to announce the board's focus. Announce the cell afterwards, so that it is what a
    // screen reader keeps.
    QMetaObject::invokeMethod(this, [this] { setCurrentCell(m_current); }, Qt::QueuedConnection);
}

void GridView::focusOutEvent(QFocusEvent *)
{
    updateCell(m_current);
}

void GridView::onModelReset()
{
    m_current = {m_model.columnCount() / 2, m_model.rowCount() / 2};
    m_hovered.reset();
    settle();
    invalidateBackground();
    AccessibleGrid::reportReset(*this);
}

void GridView::setHovered(std::optional<Point> cell)
{
    const std::optional<Point> before = std::exchange(m_hovered, cell);
    for (const std::optional<Point> changed : {before, cell}) {
        if (changed)
            updateCell(*changed);
    }
    if (before != cell)
        emit cellHovered(cell);
}

void GridView::trigger(Point cell, bool inspect)
{
    if (inspect)
        emit cellInspected(cell);
    else
        emit cellActivated(cell);
}

} // namespace lian
