#include "views/art/Faces.h"

#include "views/art/Canvas.h"
#include "views/art/MahjongFaces.h"
#include "views/art/ShapeFaces.h"

#include <QCoreApplication>

#include <string_view>

namespace lian {
namespace {

// None is newer than Unicode 11, so that Windows 10 has them all. Small games use only the first
// faces, which are therefore the least alike.
constexpr std::u32string_view animals = U"🐼🐸🦊🐷🐳🐥🐞🦋🐙🦁🐰🐢🐧🦉🐮🦄🦀🐝🐵🐘🐠"
                                        U"🐔🐌🦓🐱🐨🦜🐍🦒🐶🦇🐬🦔🦚🐴🐛🐫🐯🦢🐑🦆🦖";
constexpr std::u32string_view food = U"🍎🍌🍇🍉🥕🥦🍩🍔🍙🍓🍍🍆🍕🍦🥝🍄🌽🍒🧀🍭🥑"
                                     U"🍣🍟🥨🍳🍫🍑🍜🍡🥥🍗🎂🍋🌭🍵🥟🍤🥐🧁🌮🥜🍿";
static_assert(animals.size() == facesPerSet && food.size() == facesPerSet);

// Named outright: left to fall back from the default font, some emoji come out in monochrome.
#if defined(Q_OS_WIN)
constexpr const char *emojiFamily = "Segoe UI Emoji";
#elif defined(Q_OS_DARWIN)
constexpr const char *emojiFamily = "Apple Color Emoji";
#else
constexpr const char *emojiFamily = "Noto Color Emoji";
#endif

QImage emojiPicture(char32_t emoji, int side)
{
    const QRect canvas(0, 0, side * 5 / 4, side * 5 / 4);
    return paintedImage(canvas.size(), [&](QPainter &painter) {
        QFont font(emojiFamily);
        font.setStyleStrategy(QFont::NoFontMerging);
        painter.setFont(sizedFont(font, side * 0.95));
        painter.setPen(Qt::black);
        painter.drawText(canvas, Qt::AlignCenter, QString::fromUcs4(&emoji, 1));
    });
}

/// Found by trying the frog, since a font can be there and still come out black or blank.
bool hasColourEmoji()
{
    static const bool isInColour = !emojiPicture(U'🐸', 16).allGray();
    return isInColour;
}

void paintEmoji(QPainter &painter, const QRectF &area, char32_t emoji)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const int side = qRound(std::min(area.width(), area.height()) * ratio);
    const QImage picture = emojiPicture(emoji, side);
    const QRect canvas = picture.rect();
    // An outline, without which the white animals and dishes would melt into the tile.
    const QImage outline = paintedImage(canvas.size(), [&](QPainter &inner) {
        const int width = std::max(side / 44, 1);
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            inner.drawImage(step * width, picture);
        inner.setCompositionMode(QPainter::CompositionMode_SourceIn);
        inner.fillRect(canvas, withAlpha(0x3d2a14, 0.62));
    });

    const QPoint corner = (area.center() * ratio - QRectF(canvas).center()).toPoint();
    const QRectF target(QPointF(corner) / ratio, QSizeF(canvas.size()) / ratio);
    painter.drawImage(target, outline);
    painter.drawImage(target, picture);
}

void paintRoundNumber(QPainter &painter, const QRectF &area, int round)
{
    const qreal side = area.width() * 0.46;
    const QRectF badge(area.right() - side, area.bottom() - side, side, side);
    fillRounded(painter, badge, side / 2, QColor(0x22252b));
    painter.setPen(Qt::white);
    painter.setFont(sizedFont({}, side * 0.72, QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(round));
}

QString firstRoundName(TileSet set, int face)
{
    switch (set) {
    case TileSet::Animals:
        return QCoreApplication::translate(
                   "Faces",
                   "panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, "
                   "rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, "
                   "hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, "
                   "hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, "
                   "dinosaur")
            .section(", ", face, face);
    case TileSet::Food:
        return QCoreApplication::translate(
                   "Faces",
                   "apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, "
                   "rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, "
                   "corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, "
                   "chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, "
                   "tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn")
            .section(", ", face, face);
    case TileSet::Mahjong:
        return mahjongFaceName(face);
    case TileSet::Shapes:
        break;
    }
    return shapeFaceName(face);
}

} // namespace

TileSet usableTileSet(TileSet wanted)
{
    const bool needsEmoji = wanted == TileSet::Animals || wanted == TileSet::Food;
    return needsEmoji && !hasColourEmoji() ? TileSet::Shapes : wanted;
}

void paintFace(QPainter &painter, const QRectF &area, TileSet set, int kind)
{
    const PainterState state(painter);
    const int face = (kind - 1) % facesPerSet;
    switch (set) {
    case TileSet::Animals:
        paintEmoji(painter, area, animals[face]);
        break;
    case TileSet::Food:
        paintEmoji(painter, area, food[face]);
        break;
    case TileSet::Mahjong:
        paintMahjongFace(painter, area, face);
        break;
    case TileSet::Shapes:
        paintShapeFace(painter, area, face);
        break;
    }
    if (kind > facesPerSet)
        paintRoundNumber(painter, area, (kind - 1) / facesPerSet + 1);
}

QString faceName(TileSet set, int kind)
{
    const QString name = firstRoundName(set, (kind - 1) % facesPerSet);
    return kind > facesPerSet ? name + u' ' + QString::number((kind - 1) / facesPerSet + 1) : name;
}

} // namespace lian
