#include "ui/analysis/TreeView.h"

#include "gomoku/Notation.h"
#include "views/art/Canvas.h"

#include <QMouseEvent>
#include <QScrollBar>

using namespace lian::gomoku;

namespace lian {

TreeView::TreeView(RecordDocument &document)
    : m_document(document)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus); // The arrow keys walk the tree from anywhere.
    viewport()->setAutoFillBackground(false);
}

void TreeView::refresh()
{
    setAccessibleName(tr("Tree of variations"));
    m_spots = layOutTree(m_document.record().tree, m_document.lineEnd());
    fitScrollBars();
    const std::pair now(m_document.version(), m_document.node());
    if (const auto centre = centreOf(m_document.node());
        centre && std::exchange(m_shown, now) != now) {
        const auto reveal = [this](QScrollBar *bar, int at, int extent) {
            const int margin = std::min(pitch() * 3 / 2, extent / 2);
            bar->setValue(bar->value() + at - std::clamp(at, margin, extent - margin));
        };
        reveal(horizontalScrollBar(), centre->x(), viewport()->width());
        reveal(verticalScrollBar(), centre->y(), viewport()->height());
    }
    viewport()->update();
}

std::optional<QPoint> TreeView::centreOf(NodeId node) const
{
    const auto spot = std::ranges::find(m_spots, node, &TreeSpot::node);
    return spot == m_spots.end() ? std::nullopt
                                 : std::optional(cellAt(spot->place).center().toPoint());
}

/// Column -1 has the moves' numbers.
QRectF TreeView::cellAt(Point place) const
{
    return QRect((place.x + 1) * pitch() - horizontalScrollBar()->value(),
                 place.y * pitch() - verticalScrollBar()->value(), pitch(), pitch());
}

void TreeView::fitScrollBars()
{
    Point far;
    for (const TreeSpot &spot : m_spots)
        far = {std::max(far.x, spot.place.x), std::max(far.y, spot.place.y)};
    const auto fit = [this](QScrollBar *bar, int cells, int extent) {
        bar->setRange(0, std::max(cells * pitch() + pitch() / 4 - extent, 0));
        bar->setPageStep(extent);
        bar->setSingleStep(pitch());
    };
    fit(horizontalScrollBar(), far.x + 2, viewport()->width());
    fit(verticalScrollBar(), far.y + 1, viewport()->height());
}

void TreeView::resizeEvent(QResizeEvent *)
{
    m_shown = {};
    refresh();
}

void TreeView::mousePressEvent(QMouseEvent *event)
{
    const auto hit = std::ranges::find_if(m_spots, [&](const TreeSpot &spot) {
        return cellAt(spot.place).contains(event->position());
    });
    if (hit != m_spots.end())
        m_document.goTo(hit->node);
}

void TreeView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF seen = grown(viewport()->rect(), pitch());
    for (const TreeSpot &spot : m_spots) {
        const QPointF end = cellAt(spot.place).center();
        const QPointF start = cellAt({spot.parentColumn, spot.place.y - 1}).center();
        if (spot.node == NodeId::Root || !seen.intersects(grown(QRectF(start, end), 1)))
            continue;
        const qreal between = (start.y() + end.y()) / 2;
        painter.setPen(spot.isOnLine ? QPen(palette().highlight(), 2.5)
                                     : QPen(palette().placeholderText(), 1));
        painter.drawPolyline(QPolygonF{start, {start.x(), between}, {end.x(), between}, end});
    }
    for (const TreeSpot &spot : m_spots) {
        if (seen.intersects(cellAt(spot.place)))
            paintSpot(painter, spot);
    }
}

void TreeView::paintSpot(QPainter &painter, const TreeSpot &spot) const
{
    const Record &record = m_document.record();
    const QRectF cell = cellAt(spot.place);
    const QRectF stone = scaledAboutCentre(cell, spot.node == NodeId::Root ? 0.4 : 0.8);
    if (spot.node == m_document.node())
        fillRounded(painter, cell, cell.width() / 5, palette().highlight());
    painter.setFont(sizedFont(font(), cell.height() * 0.33));
    if (spot.node == NodeId::Root) {
        fillRounded(painter, stone, 2, palette().placeholderText());
    } else {
        const bool isBlack = m_document.state().colourOfMove(spot.place.y - 1) == Stone::Black;
        painter.setPen(QColor(0x777777));
        if (spot.hidesMore)
            painter.drawLine(
                QLineF(cell.center(), cell.center() + QPointF(0.42, 0.46) * cell.width()));
        painter.setBrush(QColor(isBlack ? 0x202020 : 0xffffff));
        painter.drawEllipse(stone);
        painter.setPen(isBlack ? Qt::white : Qt::black);
        painter.drawText(
            cell, Qt::AlignCenter,
            QString::fromStdString(formatMove(record.move(spot.node), record.boardSize())));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (spot.place.x == 0)
            painter.drawText(cellAt({-1, spot.place.y}), Qt::AlignCenter,
                             QString::number(spot.place.y));
    }
    if (!record.tree.comment(spot.node).empty()) {
        const QRectF dot = squareAround(stone.topRight() + QPointF(-2, 2), cell.width() / 4);
        fillRounded(painter, dot, dot.width() / 2, QColor(0xf0a020));
    }
}

} // namespace lian
