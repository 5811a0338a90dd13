#include "views/art/BoardArt.h"

#include "core/Random.h"
#include "views/art/Canvas.h"

#include <cmath>
#include <vector>

using lian::gomoku::Stone;

namespace lian {
namespace {

struct Finish
{
    QRgb light;
    QRgb dark;
    QRgb ink;
    qreal grain; ///< How strongly the grain shows, from 0 to 1.
};

Finish finishOf(BoardSkin skin)
{
    switch (skin) {
    case BoardSkin::Kaya:
        return {0xf0cd8c, 0xdfb069, 0x4d3417, 0.20};
    case BoardSkin::Walnut:
        return {0xa87a52, 0x8a5c3a, 0x24140a, 0.34};
    case BoardSkin::Celadon:
        return {0xc3dccb, 0x9fc4ae, 0x27493b, 0};
    case BoardSkin::Peach:
        return {0xfad0c8, 0xefaaa6, 0x6b2c33, 0.10};
    case BoardSkin::Porcelain:
        return {0xcfe0f5, 0xa9c3e8, 0x1d3f8a, 0};
    case BoardSkin::Bamboo:
        return {0xd6dc8e, 0xb3c266, 0x39431a, 0.28};
    case BoardSkin::HighContrast:
        break;
    }
    return {0xffd83d, 0xffd83d, 0x000000, 0};
}

/// Growth rings across a plank: slow swells, each ending in a thin dark line, over fine fibres.
std::vector<qreal> ringProfile(int length)
{
    Random random(1899);
    std::vector<qreal> profile;
    while (std::ssize(profile) < length) {
        const int width = 7 + random.below(22);
        const qreal depth = 0.3 + random.below(70) / 100.0;
        for (int i = 0; i < width; ++i)
            profile.push_back(0.78 * depth * std::pow((i + 1.0) / width, 3)
                              + random.below(22) / 100.0);
    }
    return profile;
}

/// Brown on transparent, to be stretched over a slab.
QImage makeGrain()
{
    constexpr int width = 900;
    constexpr int height = 120; // The grain runs downwards, so few rows are enough.
    constexpr int sway = 40;
    const std::vector<qreal> profile = ringProfile(width + 2 * sway);

    QImage grain(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(grain.scanLine(y));
        const qreal along = qreal(y) / height;
        for (int x = 0; x < width; ++x) {
            const qreal place = x + sway + 16 * std::sin(along * 2.6 + x * 0.006)
                                + 4 * std::sin(along * 7.5 - x * 0.017);
            const auto index = static_cast<std::size_t>(place);
            const qreal shade = std::lerp(profile[index], profile[index + 1], place - qreal(index));
            pixels[x] = qRgba(0x6b, 0x38, 0x0c, qRound(255 * shade));
        }
    }
    return grain.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

std::vector<Point> starPoints(int size)
{
    const int near = size >= 13 ? 3 : 2;
    const int far = size - 1 - near;
    std::vector<Point> points{{near, near}, {far, near}, {near, far}, {far, far}};
    if (size % 2 == 1)
        points.push_back({size / 2, size / 2});
    return points;
}

QColor inkColour(BoardSkin skin)
{
    return finishOf(skin).ink;
}

void paintSlab(QPainter &painter, const QRectF &rect, qreal radius, BoardSkin skin)
{
    const qreal thickness = std::max(rect.width() / 150, 2.0);
    paintShadow(painter, rect, radius, 2 * thickness);
    fillRounded(painter, rect.translated(0, thickness), radius,
                QColor(finishOf(skin).dark).darker(150));
    paintWood(painter, rect, radius, skin);
}

void paintWood(QPainter &painter, const QRectF &rect, qreal radius, BoardSkin skin)
{
    const PainterState state(painter);
    const Finish finish = finishOf(skin);
    QLinearGradient sheen(rect.topLeft(), rect.bottomRight());
    sheen.setColorAt(0, finish.light);
    sheen.setColorAt(1, finish.dark);
    fillRounded(painter, rect, radius, sheen);

    if (finish.grain > 0) {
        static const QImage grain = makeGrain();
        QBrush brush(grain);
        brush.setTransform(
            QTransform::fromTranslate(rect.left(), rect.top())
                .scale(rect.width() / grain.width(), rect.height() / grain.height()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(finish.grain);
        fillRounded(painter, rect, radius, brush);
    }
}

QImage stoneImage(Stone stone, BoardSkin skin, int cellPixels)
{
    return paintedImage({2 * cellPixels, 2 * cellPixels}, [&](QPainter &painter) {
        const qreal diameter = cellPixels * 0.93;
        const QPointF centre(cellPixels, cellPixels);
        if (skin != BoardSkin::HighContrast) {
            QRadialGradient shadow(centre + QPointF(0.045, 0.075) * diameter, diameter * 0.58);
            shadow.setColorAt(0.68, withAlpha(Qt::black, 0.42));
            shadow.setColorAt(1, Qt::transparent);
            painter.fillRect(squareAround(centre, 2 * cellPixels), shadow);
        }
        paintStone(painter, squareAround(centre, diameter), stone, skin);
    });
}

void paintStone(QPainter &painter, const QRectF &square, Stone stone, BoardSkin skin)
{
    const PainterState state(painter);
    const bool isBlack = stone == Stone::Black;
    const qreal diameter = square.width();
    if (skin == BoardSkin::HighContrast) {
        painter.setPen(QPen(Qt::black, diameter / 11));
        painter.setBrush(isBlack ? Qt::black : Qt::white);
        painter.drawEllipse(grown(square, -diameter / 22));
        return;
    }
    QRadialGradient shading(square.center() - QPointF(0.17, 0.21) * diameter, diameter * 0.8);
    if (isBlack)
        shading.setStops({{0, QColor(0x7b8087)}, {0.3, QColor(0x303338)}, {1, QColor(0x060708)}});
    else
        shading.setStops({{0, Qt::white}, {0.5, QColor(0xf3f1ea)}, {1, QColor(0xb9b6ad)}});
    painter.setPen(QPen(withAlpha(Qt::black, 0.22), diameter / 48));
    painter.setBrush(shading);
    painter.drawEllipse(square);
}

void paintForbiddenMark(QPainter &painter, const QRectF &cell)
{
    const QRectF cross = scaledAboutCentre(cell, 0.36);
    for (const QPen &pen : {roundPen(withAlpha(Qt::white, 0.75), cell.width() / 6),
                            roundPen(QColor(0xc01c10), cell.width() / 11)}) {
        painter.setPen(pen);
        drawCross(painter, cross);
    }
}

void paintWinningMark(QPainter &painter, const QRectF &cell, qreal shown)
{
    const QRectF ring = scaledAboutCentre(cell, 1.25 - 0.34 * shown);
    drawRing(painter, ring, QPen(withAlpha(0xfff3b8, shown), cell.width() / 6.5));
    drawRing(painter, ring, QPen(withAlpha(vermilion, shown), cell.width() / 12));
}

} // namespace lian
