#include "views/art/MarkArt.h"

#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"

namespace lian {

namespace {

void drawShape(QPainter &painter, const QRectF &box, records::Mark::Shape shape)
{
    using enum records::Mark::Shape;
    if (shape == Triangle) {
        const qreal base = box.bottom() - box.height() / 8;
        painter.drawPolygon(
            QPolygonF{{box.center().x(), box.top()}, {box.right(), base}, {box.left(), base}});
    } else if (shape == Square) {
        painter.drawRect(scaledAboutCentre(box, 0.85));
    } else if (shape == Circle) {
        painter.drawEllipse(box);
    } else if (shape == Cross) {
        drawCross(painter, scaledAboutCentre(box, 0.8));
    }
}

/// As large as fits, and at last cut short.
void drawFitted(QPainter &painter, const QRectF &box, const QString &text)
{
    const qreal unit = box.height();
    const QFont large = sizedFont(painter.font(), unit * 0.7, QFont::Bold);
    const qreal scale =
        std::clamp(box.width() / (QFontMetricsF(large).horizontalAdvance(text) + 1), 0.45, 1.0);
    painter.setFont(sizedFont(large, std::floor(unit * 0.7 * scale), QFont::Bold));
    painter.drawText(
        box, Qt::AlignCenter | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() * 1.25));
}

} // namespace

void paintAuthorsMark(QPainter &painter, const QRectF &cell, const records::Mark &mark,
                      gomoku::Stone stone, const QColor &paper)
{
    const PainterState state(painter);
    const QRectF slip = scaledAboutCentre(cell, 0.76);
    if (stone == gomoku::Stone::None)
        fillRounded(painter, slip, cell.width() / 16, paper);

    const QColor ink = stone == gomoku::Stone::Black ? QColor(Qt::white) : QColor(0x2b2118);
    painter.setPen(roundPen(ink, cell.width() / (mark.label.isEmpty() ? 16 : 32)));
    painter.setBrush(Qt::NoBrush);
    drawShape(painter, scaledAboutCentre(cell, mark.label.isEmpty() ? 0.5 : 0.72), mark.shape);
    if (!mark.label.isEmpty())
        drawFitted(painter, slip, mark.label);
}

void paintBranchMark(QPainter &painter, const QRectF &cell, Branch branch, bool isShared)
{
    const bool isMainLine = branch == Branch::MainLine;
    const QRgb colour = branch == Branch::Transposed ? 0xc25400 : hintBlue;
    const PainterState state(painter);
    const qreal unit = cell.width();
    const qreal reach = unit * (isShared ? 0.15 : 0.2);
    painter.translate(cell.center() + QPointF(1, 1) * (isShared ? 0.34 * unit : 0));
    painter.setPen(QPen(QColor(isMainLine ? 0xffffff : colour), unit / 20, Qt::SolidLine,
                        Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(QColor(isMainLine ? colour : 0xffffff));
    painter.drawPolygon(QPolygonF{{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}});
}

void paintRow(QPainter &painter, const QRectF &from, const QRectF &to, review::Row::Kind kind)
{
    using enum review::Row::Kind;
    const PainterState state(painter);
    const QLineF axis(from.center(), to.center());
    const qreal reach = from.width() * 0.54;
    const QColor colour(kind == OpenTwo ? hintBlue : kind == OpenThree ? 0x7a2fd0 : 0xd81e1e);
    painter.translate(axis.p1());
    painter.rotate(-axis.angle());
    painter.setPen(QPen(colour, from.width() / 15,
                        kind == OpenTwo     ? Qt::DotLine
                        : kind == OpenThree ? Qt::DashLine
                                            : Qt::SolidLine));
    painter.setBrush(withAlpha(colour, 0.24));
    painter.drawRoundedRect(QRectF(-reach, -reach, axis.length() + 2 * reach, 2 * reach), reach,
                            reach);
}

void paintZoneCell(QPainter &painter, const QRectF &cell)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(cell, QColor(0x3d, 0x9b, 0xff, 95));
}

void paintArea(QPainter &painter, const QRectF &from, const QRectF &to)
{
    const PainterState state(painter);
    painter.setPen(QPen(QColor(hintBlue), from.width() / 12));
    painter.setBrush(withAlpha(QColor(hintBlue), 0.14));
    painter.drawRoundedRect(from.united(to), from.width() / 4, from.width() / 4);
}

} // namespace lian
