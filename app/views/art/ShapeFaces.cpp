#include "views/art/ShapeFaces.h"

#include "views/art/Canvas.h"

#include <QCoreApplication>

#include <array>

namespace lian {
namespace {

constexpr int outlineCount = 14;

// Outlines are drawn in a square from -10 to 10.

QPainterPath circle(QPointF centre, qreal radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath heart()
{
    QPainterPath path({0, 9});
    path.cubicTo(-16, -2, -6, -14, 0, -4.5);
    path.cubicTo(6, -14, 16, -2, 0, 9);
    return path;
}

QPainterPath crescent()
{
    QPainterPath path({7, -9});
    path.cubicTo(-13, -13, -13, 13, 7, 9);
    path.cubicTo(-2, 5, -2, -5, 7, -9);
    return path;
}

QPainterPath dome()
{
    QPainterPath path({-10, 5});
    path.cubicTo(-10, -10, 10, -10, 10, 5);
    path.closeSubpath();
    return path;
}

QPainterPath plus()
{
    return polygonPath({{{-3, -10},
                         {3, -10},
                         {3, -3},
                         {10, -3},
                         {10, 3},
                         {3, 3},
                         {3, 10},
                         {-3, 10},
                         {-3, 3},
                         {-10, 3},
                         {-10, -3},
                         {-3, -3}}});
}

std::array<QPainterPath, outlineCount> makeOutlines()
{
    return {
        circle({}, 9),
        polygonPath({{{0, -9}, {10, 8}, {-10, 8}}}),
        polygonPath(QRectF(-8.5, -8.5, 17, 17)),
        starPath({-10, -10, 20, 20}),
        heart(),
        plus(),
        crescent(),
        polygonPath({{{0, -10.8}, {8, 0}, {0, 10.8}, {-8, 0}}}),
        polygonPath({{{-8, -9}, {8, -9}, {2, 0}, {8, 9}, {-8, 9}, {-2, 0}}}),
        polygonPath({{{-10, -3.5}, {1, -3.5}, {1, -9}, {10, 0}, {1, 9}, {1, 3.5}, {-10, 3.5}}}),
        dome(),
        polygonPath({{{4, -11}, {2, -2.5}, {8, -2.5}, {-4, 11}, {-2, 2.5}, {-8, 2.5}}}),
        polygonPath({{{-10, -8}, {-5, -1}, {0, -9}, {5, -1}, {10, -8}, {8, 8}, {-8, 8}}}),
        polygonPath({{{-8, -9}, {-1, -9}, {-1, 2}, {9, 2}, {9, 9}, {-8, 9}}}),
    };
}

} // namespace

void paintShapeFace(QPainter &painter, const QRectF &area, int face)
{
    enum class Fill { Solid, Hollow, Striped };
    static const auto outlines = makeOutlines();
    // All dark, so that each stands out from the tile by lightness alone.
    constexpr std::array<QRgb, 5> colours{0x0b5cad, 0xc2410c, 0x0b7553, 0x8a2d8f, 0x2b2b33};

    const QPainterPath &outline = outlines[face % outlineCount];
    const auto fill = static_cast<Fill>(face / outlineCount);
    const QColor colour = colours[face % colours.size()];

    const PainterState state(painter);
    painter.translate(area.center());
    const qreal scale = std::min(area.width(), area.height()) / 22.5;
    painter.scale(scale, scale);
    if (fill == Fill::Solid)
        painter.fillPath(outline, colour);
    if (fill == Fill::Striped) {
        QPainterPath stripes;
        for (int stripe = -2; stripe <= 2; ++stripe)
            stripes.addRect(-12, stripe * 4.6 - 0.75, 24, 1.5);
        // Scaled up for the intersection, which turns curves into lines a unit or so long.
        const QTransform up = QTransform::fromScale(20, 20);
        painter.fillPath(up.inverted().map(up.map(outline) & up.map(stripes)), colour);
    }
    painter.strokePath(outline, roundPen(colour, fill == Fill::Hollow ? 1.9 : 1));
}

QString shapeFaceName(int face)
{
    const int outline = face % outlineCount;
    const int fill = face / outlineCount;
    const QString outlines = QCoreApplication::translate(
        "Faces",
        "circle, triangle, square, star, heart, cross, crescent, diamond, hourglass, arrow, dome, "
        "lightning, crown, corner");
    return QCoreApplication::translate("Faces", "solid %1, hollow %1, striped %1")
        .section(", ", fill, fill)
        .arg(outlines.section(", ", outline, outline));
}

} // namespace lian
