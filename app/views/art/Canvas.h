#pragma once

#include <QFont>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

// Small tools for painting. Every picture in Lian is drawn at the size that it is shown.

namespace lian {

/// Restores a painter at the end of the scope.
class PainterState
{
public:
    explicit PainterState(QPainter &painter)
        : m_painter(painter)
    {
        painter.save();
    }
    ~PainterState() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterState)

private:
    QPainter &m_painter;
};

/// A transparent picture of that many device pixels, painted by `paint(painter)`.
template <typename Paint>
QImage paintedImage(QSize pixels, Paint paint)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    paint(painter);
    painter.end();
    return image;
}

QRectF grown(const QRectF &rect, qreal amount);
QRectF scaledAboutCentre(const QRectF &rect, qreal factor);
QRectF squareAround(QPointF centre, qreal side);

QColor withAlpha(QColor colour, qreal alpha);
QColor mixed(const QColor &from, const QColor &to, qreal share);
bool isDark(const QColor &colour);

QFont sizedFont(QFont font, qreal pixelSize, QFont::Weight weight = QFont::Normal);
QPen roundPen(const QBrush &brush, qreal width);

QPainterPath polygonPath(const QPolygonF &corners);
/// A five-pointed star that fills the square.
QPainterPath starPath(const QRectF &square);

void drawRing(QPainter &painter, const QRectF &square, const QPen &pen);
/// The diagonals, in the painter's pen.
void drawCross(QPainter &painter, const QRectF &rect);
void fillRounded(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &brush);
/// A soft shadow for a rounded rectangle that lies `lift` above the page.
void paintShadow(QPainter &painter, const QRectF &rect, qreal radius, qreal lift);

} // namespace lian
