#include "views/art/MahjongFaces.h"

#include "views/art/Canvas.h"

#include <QCoreApplication>

#include <array>
#include <vector>

namespace lian {
namespace {

// Faces are drawn in a box 100 wide and 120 high, around the origin.

constexpr QRgb red = 0xc62828;
constexpr QRgb green = 0x14753c;
constexpr QRgb blue = 0x1a4a9c;
constexpr QRgb black = 0x22252b;

constexpr int suitSize = 9;
constexpr int suitCount = 3;
constexpr int honourCount = 7;

enum class Suit { Circles, Bamboo, Characters };

struct Pip
{
    qreal x;
    qreal y;
    QRgb colour;
};

/// The traditional arrangement of two to nine circles or canes.
std::vector<Pip> pipsOf(int count, QRgb main, QRgb second)
{
    const auto columns = [](std::vector<Pip> pips) {
        for (const Pip pip : std::vector(pips)) {
            if (pip.x != 0)
                pips.push_back({-pip.x, pip.y, pip.colour});
        }
        return pips;
    };
    switch (count) {
    case 2:
        return {{0, -28, second}, {0, 28, main}};
    case 3:
        return {{-28, -37, main}, {0, 0, red}, {28, 37, second}};
    case 4:
        return {{-24, -29, main}, {24, -29, second}, {-24, 29, second}, {24, 29, main}};
    case 5:
        return columns({{30, -36, main}, {0, 0, red}, {30, 36, main}});
    case 6:
        return columns({{21, -40, second}, {21, 2, red}, {21, 40, red}});
    case 7:
        return columns(
            {{0, -40, red}, {32, 0, main}, {0, 0, second}, {32, 40, main}, {0, 40, second}});
    case 8:
        return columns({{19, -45, main}, {19, -15, main}, {19, 15, main}, {19, 45, main}});
    default:
        return columns({{32, -40, main},
                        {0, -40, main},
                        {32, 0, red},
                        {0, 0, red},
                        {32, 40, second},
                        {0, 40, second}});
    }
}

void paintCoin(QPainter &painter, QPointF centre, qreal radius, QRgb colour)
{
    painter.setPen(QPen(QColor(colour), radius * 0.42));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius * 0.79, radius * 0.79);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(centre, radius * 0.36, radius * 0.36);
}

void paintCircles(QPainter &painter, int count)
{
    if (count == 1) {
        paintCoin(painter, {}, 46, green);
        paintCoin(painter, {}, 23, red);
        return;
    }
    constexpr std::array radii{25, 21, 22, 19, 18, 15, 14, 15};
    for (const Pip &pip : pipsOf(count, blue, green))
        paintCoin(painter, {pip.x, pip.y}, radii[count - 2], pip.colour);
}

void paintSparrow(QPainter &painter)
{
    for (const QPointF feather : {QPointF(-40, 48), QPointF(-22, 55), QPointF(-46, 28)}) {
        painter.setPen(roundPen(QColor(blue), 8));
        painter.drawLine({-8, 12}, feather);
    }
    painter.setPen(roundPen(QColor(red), 5));
    painter.drawPolyline(QPolygonF{{{14, 20}, {18, 46}, {32, 46}}});
    painter.fillPath(polygonPath({{{30, -42}, {50, -33}, {30, -26}}}), QColor(red));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(green));
    painter.drawEllipse(QPointF(6, 2), 25, 28);
    painter.drawEllipse(QPointF(17, -34), 17, 17);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(21, -37), 4.5, 4.5);
}

void paintBamboo(QPainter &painter, int count)
{
    if (count == 1) {
        paintSparrow(painter);
        return;
    }
    if (count == 8) { // Two zigzags, as on real tiles; two columns would look like the four.
        for (const qreal side : {-1.0, 1.0}) {
            painter.setPen(roundPen(QColor(green), 11));
            painter.drawPolyline(QPolygonF{{{-36, 52 * side},
                                            {-30, 12 * side},
                                            {0, 40 * side},
                                            {30, 12 * side},
                                            {36, 52 * side}}});
        }
        return;
    }
    constexpr std::array halfLengths{22, 18, 22, 18, 14, 14, 10, 14};
    const qreal half = halfLengths[count - 2];
    for (const Pip &pip : pipsOf(count, green, count == 4 ? green : blue)) {
        painter.setPen(roundPen(QColor(pip.colour), count <= 4 ? 15 : 11));
        painter.drawLine(QLineF(pip.x, pip.y - half + 2, pip.x, pip.y + half - 2));
        painter.setPen(roundPen(QColor(pip.colour), 5.5));
        const qreal knot = count <= 4 ? 10 : 7;
        for (const qreal joint : {-half, 0.0, half})
            painter.drawLine(QLineF(pip.x - knot, pip.y + joint, pip.x + knot, pip.y + joint));
    }
}

void paintGlyph(QPainter &painter, QChar glyph, QPointF centre, qreal size, QRgb colour)
{
    // As a path, which can be centred on its ink and thickened: not every CJK font has a bold.
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, sizedFont(painter.font(), size), glyph);
    path.translate(centre - path.boundingRect().center());
    painter.fillPath(path, QColor(colour));
    painter.strokePath(path, roundPen(QColor(colour), size / 30));
}

void paintCharacters(QPainter &painter, int count)
{
    // Neighbouring numerals differ by a stroke, so they differ in colour too.
    constexpr std::array<QRgb, suitSize> colours{blue,     0xd97706, black,    green, 0x7544b3,
                                                 0x0891b2, 0xc2306e, 0x7a5a00, black};
    paintGlyph(painter, QStringView(u"一二三四伍六七八九")[count - 1], {0, -26}, 80,
               colours[count - 1]);
    paintGlyph(painter, u'萬', {0, 39}, 48, red);
}

void paintHonour(QPainter &painter, int index)
{
    constexpr std::array colours{black, blue, black, blue, red, green};
    if (index < std::ssize(colours)) {
        paintGlyph(painter, QStringView(u"東南西北中發")[index], {}, 96, colours[index]);
        return;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(blue), 9));
    painter.drawRoundedRect(QRectF(-36, -48, 72, 96), 6, 6);
    painter.setPen(QPen(QColor(blue), 3));
    painter.drawRect(QRectF(-23, -35, 46, 70));
}

void paintBonus(QPainter &painter, int index)
{
    constexpr std::array<QRgb, 8> colours{0x2e8b3d, 0xd23b2b, 0xb9690a, 0x2467b8,
                                          0xc2306e, 0x7544b3, 0xa57c00, 0x0f766e};
    const bool isSeason = index < 4;
    fillRounded(painter, {-48, -48, 96, 96}, isSeason ? 48 : 14, QColor(colours[index]));
    paintGlyph(painter, QStringView(u"春夏秋冬梅蘭菊竹")[index], {}, isSeason ? 66 : 74, 0xffffff);
}

} // namespace

void paintMahjongFace(QPainter &painter, const QRectF &area, int face)
{
    const PainterState state(painter);
    painter.translate(area.center());
    const qreal scale = std::min(area.width() / 104, area.height() / 124);
    painter.scale(scale, scale);

    const int extra = face - suitCount * suitSize;
    const int count = face / suitCount + 1;
    if (extra >= honourCount)
        paintBonus(painter, extra - honourCount);
    else if (extra >= 0)
        paintHonour(painter, extra);
    else if (static_cast<Suit>(face % suitCount) == Suit::Circles)
        paintCircles(painter, count);
    else if (static_cast<Suit>(face % suitCount) == Suit::Bamboo)
        paintBamboo(painter, count);
    else
        paintCharacters(painter, count);
}

QString mahjongFaceName(int face)
{
    const int extra = face - suitCount * suitSize;
    if (extra >= 0) {
        return QCoreApplication::translate(
                   "Faces",
                   "east wind, south wind, west wind, north wind, red dragon, green dragon, "
                   "white dragon, spring, summer, autumn, winter, plum, orchid, chrysanthemum, "
                   "bamboo")
            .section(", ", extra, extra);
    }
    const int suit = face % suitCount;
    return QCoreApplication::translate("Faces", "%1 of circles, %1 of bamboo, %1 of characters")
        .section(", ", suit, suit)
        .arg(face / suitCount + 1);
}

} // namespace lian
