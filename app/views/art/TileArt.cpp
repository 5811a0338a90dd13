#include "views/art/TileArt.h"

#include "views/art/Canvas.h"
#include "views/art/Faces.h"
#include "views/art/SpecialArt.h"

namespace lian {
namespace {

/// Paints a block seen from a little below, and returns its top.
QRectF paintBlock(QPainter &painter, const QRectF &cell, const QColor &light, const QColor &shade,
                  const QColor &side)
{
    const qreal unit = cell.width();
    const qreal radius = unit * 0.17;
    const QRectF whole = cell.adjusted(unit * 0.03, unit * 0.02, -unit * 0.03, -unit * 0.05);
    const QRectF top = whole.adjusted(0, 0, 0, -unit * 0.085);
    fillRounded(painter, whole.adjusted(-unit * 0.01, radius, unit * 0.02, unit * 0.045), radius,
                withAlpha(Qt::black, 0.28));
    fillRounded(painter, grown(whole, unit * 0.018), radius * 1.1,
                withAlpha(side.darker(130), 0.7));
    fillRounded(painter, whole.adjusted(0, radius, 0, 0), radius, side);
    fillRounded(painter, top.translated(0, unit * 0.025), radius, shade.darker(118));

    QLinearGradient sheen(top.topLeft(), top.bottomLeft());
    sheen.setColorAt(0, light);
    sheen.setColorAt(1, shade);
    fillRounded(painter, top, radius, sheen);
    return top;
}

void paintBorder(QPainter &painter, const QRectF &top, const QColor &colour, Qt::PenStyle style)
{
    const qreal width = top.width() * 0.075;
    QPen pen(colour, width, style, Qt::FlatCap);
    if (style != Qt::SolidLine)
        pen.setDashPattern({2.2, 1.1});
    QPainterPath border;
    border.addRoundedRect(grown(top, -width / 2), width * 1.6, width * 1.6);
    painter.strokePath(border, pen);
}

void paintRoundNumber(QPainter &painter, const QRectF &area, int round)
{
    const PainterState state(painter);
    const qreal side = area.width() * 0.46;
    const QRectF badge(area.right() - side, area.bottom() - side, side, side);
    fillRounded(painter, badge, side / 2, QColor(0x22252b));
    painter.setPen(Qt::white);
    painter.setFont(sizedFont({}, side * 0.72, QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(round));
}

void paintWall(QPainter &painter, const QRectF &cell)
{
    const PainterState state(painter);
    const QRectF top = paintBlock(painter, cell, 0x7d8791, 0x626c77, 0x39414a);
    painter.setPen(QPen(QColor(0x434b54), cell.width() * 0.035, Qt::SolidLine, Qt::FlatCap));
    const auto at = [&](qreal x, qreal y) {
        return top.topLeft() + QPointF(top.width() * x, top.height() * y / 3);
    };
    painter.drawLines(QList<QLineF>{{at(0, 1), at(1, 1)},
                                    {at(0, 2), at(1, 2)},
                                    {at(0.5, 0), at(0.5, 1)},
                                    {at(0.27, 1), at(0.27, 2)},
                                    {at(0.73, 1), at(0.73, 2)},
                                    {at(0.5, 2), at(0.5, 3)}});
}

/// Returns its top.
QRectF paintBody(QPainter &painter, const QRectF &cell, const QColor &colour, TileLook look)
{
    const QColor side = mixed(colour.darker(150), 0xb9783a, 0.3);
    QRectF top;
    switch (look) {
    case TileLook::Plain:
        top = paintBlock(painter, cell, mixed(colour, Qt::white, 0.4), colour, side);
        break;
    case TileLook::Hovered:
        top =
            paintBlock(painter, cell, Qt::white, mixed(colour, Qt::white, 0.35), side.lighter(120));
        break;
    case TileLook::Selected:
        top = paintBlock(painter, cell, Qt::white, colour, 0xd9591f);
        paintBorder(painter, top, 0xff6a13, Qt::SolidLine);
        break;
    case TileLook::Marked:
        top = paintBlock(painter, cell, Qt::white, colour, 0x2f7fd0);
        paintBorder(painter, top, 0x1259b0, Qt::DashLine);
        break;
    case TileLook::Doomed:
        top = paintBlock(painter, cell, 0xffb199, 0xff6a4d, 0x9c1f10);
        paintBorder(painter, top, 0x9c1f10, Qt::SolidLine);
        break;
    }
    return top;
}

} // namespace

void paintTile(QPainter &painter, const QRectF &cell, const Deck &deck, int kind, TileLook look)
{
    const QRectF top =
        paintBody(painter, cell, kind > 0 ? deck.colourOf(kind) : QColor(0xfffaf0), look);
    if (kind == 0)
        return;
    const QRectF face = grown(top, -cell.width() * 0.06);
    paintFace(painter, face, deck.set(), deck.pictureOf(kind));
    if (Deck::roundOf(kind) > 1)
        paintRoundNumber(painter, face, Deck::roundOf(kind));
}

void paintCell(QPainter &painter, const QRectF &cell, const Deck &deck, link::Cell content,
               TileLook look, bool isStarred)
{
    if (content.isWall())
        paintWall(painter, cell);
    else if (content.isLock())
        paintPadlock(painter, paintBlock(painter, cell, 0xa8352c, 0x7d221c, 0x4a1310));
    else if (content.trait() == link::Trait::FaceDown)
        paintTileBack(painter, paintBody(painter, cell, 0x2f8f7c, look));
    else if (content.isKey())
        paintKey(painter, paintBody(painter, cell, 0xffd23f, look));
    else
        paintTile(painter, cell, deck, content.isTile() ? content.kind() : 0, look);

    if (content.isFrozen())
        paintIce(painter, cell);
    else if (content.trait() == link::Trait::Clock)
        paintClockBadge(painter, cell);
    if (isStarred)
        paintStarBadge(painter, cell);
}

void paintPortrait(QPainter &painter, const QRectF &square, int picture)
{
    const Deck deck(TileSet::Animals);
    fillRounded(painter, square, square.width() / 2, deck.colourOf(picture + 3));
    paintFace(painter, scaledAboutCentre(square, 0.72), deck.set(), picture);
}

const QImage &TileCache::picture(const Deck &deck, QSize pixels, link::Cell content, TileLook look,
                                 bool isStarred)
{
    if (deck != m_deck || pixels != m_pixels) {
        m_deck = deck;
        m_pixels = pixels;
        m_tiles.clear();
    }
    QImage &image = m_tiles[{content, look, isStarred}];
    if (image.isNull()) {
        image = paintedImage(pixels, [&](QPainter &painter) {
            paintCell(painter, QRectF({}, pixels), deck, content, look, isStarred);
        });
    }
    return image;
}

} // namespace lian
