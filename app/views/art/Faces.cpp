#include "views/art/Faces.h"

#include "link/Cell.h"
#include "views/art/Canvas.h"
#include "views/art/MahjongFaces.h"
#include "views/art/ShapeFaces.h"

#include <QCoreApplication>
#include <QRawFont>

#include <string_view>

namespace lian {
namespace {

/// Empty for a painted set. None is newer than Unicode 11, so that Windows 10 has them all. There
/// are more than any deal needs, so that those which look most alike can be left out.
constexpr std::u32string_view emojiOf(TileSet set)
{
    switch (set) {
    case TileSet::Animals:
        return U"🐼🐸🦊🐷🐳🐥🐞🦋🐙🦁🐰🐢🐧🦉🐮🦄🦀🐝🐵🐘🐠"
               U"🐔🐌🦓🐱🐨🦜🐍🦒🐶🦇🐬🦔🦚🐴🐛🐫🐯🦢🐑🦆🦖"
               U"🐻🐭🐲🦞🐡🦈🐊🐜🦑🐚🦅🦍";
    case TileSet::Food:
        return U"🍎🍌🍇🍉🥕🥦🍩🍔🍙🍓🍍🍆🍕🍦🥝🍄🌽🍒🧀🍭🥑"
               U"🍣🍟🥨🍳🍫🍑🍜🍡🥥🍗🎂🍋🌭🍵🥟🍤🥐🧁🌮🥜🍿"
               U"🍊🥒🍬🍱🥛🍯🥩🍠🥮🍧";
    case TileSet::Toys:
        return U"🎈🧸🎁🎨🎸🥁🎺🎹🎲🧩🎯🎳🏀⚽🎾🏓🏆👑💎🔔🎀🎩👓🎒"
               U"📚🔑💡⏰📷🎮🤖👻🎃🎄⛄🏮🧧🧲🔭🎤🧦👟🌈🌻🌵🍀🌙⭐";
    case TileSet::Travel:
        return U"🚗🚕🚌🚓🚑🚒🚜🚲🛵🚂🚄🚋🚁🚀🛸⛵🚤🚢🛶⚓🚦🚧⛽🗼"
               U"🗽🏰🏯🎡🎢🎠🎪⛲⛺🌋🗻🌴🏠🏫🌉🌍🧭🧳🎫🗿🛴🚚🚠🌊";
    case TileSet::Mahjong:
    case TileSet::Shapes:
        break;
    }
    return {};
}

// Named outright: left to fall back from the default font, some emoji come out in monochrome.
#if defined(Q_OS_WIN)
constexpr const char *emojiFamily = "Segoe UI Emoji";
#elif defined(Q_OS_DARWIN)
constexpr const char *emojiFamily = "Apple Color Emoji";
#else
constexpr const char *emojiFamily = "Noto Color Emoji";
#endif

/// Noto's pictures are PNG files of this height. Qt keeps them decoded for each size of font, and
/// drawText() would decode each three times, so smaller ones are scaled from this one.
constexpr int emojiPixelSize = 128;

QImage emojiPicture(char32_t emoji, int side)
{
    const qreal size = side * 0.95;
    QFont font(emojiFamily);
    font.setStyleStrategy(QFont::NoFontMerging);
    font.setPixelSize(std::max(emojiPixelSize, qRound(size)));
    const QRawFont glyphs = QRawFont::fromFont(font);
    const QImage glyph = glyphs.alphaMapForGlyph(
        glyphs.glyphIndexesForString(QString::fromUcs4(&emoji, 1)).value(0));

    const QSize canvas(side * 5 / 4, side * 5 / 4);
    return paintedImage(canvas, [&](QPainter &painter) {
        if (glyph.isNull())
            return;
        const QSize scaled = glyph.size() * size / font.pixelSize();
        const QSize margin = (canvas - scaled) / 2;
        painter.drawImage(margin.width(), margin.height(),
                          glyph.scaled(scaled, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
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

} // namespace

int pictureCount(TileSet set)
{
    return std::max(static_cast<int>(emojiOf(set).size()), link::faceCount);
}

TileSet usableTileSet(TileSet wanted)
{
    return !emojiOf(wanted).empty() && !hasColourEmoji() ? TileSet::Shapes : wanted;
}

void paintFace(QPainter &painter, const QRectF &area, TileSet set, int picture)
{
    const PainterState state(painter);
    if (set == TileSet::Mahjong)
        paintMahjongFace(painter, area, picture);
    else if (set == TileSet::Shapes)
        paintShapeFace(painter, area, picture);
    else
        paintEmoji(painter, area, emojiOf(set)[picture]);
}

QString faceName(TileSet set, int picture)
{
    switch (set) {
    case TileSet::Animals:
        return QCoreApplication::translate(
                   "Faces",
                   "panda, frog, fox, pig, whale, chick, ladybird, butterfly, octopus, lion, "
                   "rabbit, turtle, penguin, owl, cow, unicorn, crab, bee, monkey, elephant, fish, "
                   "hen, snail, zebra, cat, koala, parrot, snake, giraffe, dog, bat, dolphin, "
                   "hedgehog, peacock, horse, caterpillar, camel, tiger, swan, sheep, duck, "
                   "dinosaur, bear, mouse, dragon, lobster, pufferfish, shark, crocodile, ant, "
                   "squid, shell, eagle, gorilla")
            .section(", ", picture, picture);
    case TileSet::Food:
        return QCoreApplication::translate(
                   "Faces",
                   "apple, banana, grapes, watermelon, carrot, broccoli, doughnut, hamburger, "
                   "rice ball, strawberry, pineapple, aubergine, pizza, ice cream, kiwi, mushroom, "
                   "corn, cherries, cheese, lollipop, avocado, sushi, chips, pretzel, fried egg, "
                   "chocolate, peach, noodles, dango, coconut, drumstick, cake, lemon, hot dog, "
                   "tea, dumpling, prawn, croissant, cupcake, taco, peanuts, popcorn, orange, "
                   "cucumber, sweet, lunch box, milk, honey, steak, sweet potato, mooncake, shaved "
                   "ice")
            .section(", ", picture, picture);
    case TileSet::Toys:
        return QCoreApplication::translate(
                   "Faces",
                   "balloon, teddy bear, present, paints, guitar, drum, trumpet, piano, die, "
                   "jigsaw, dartboard, bowling, basketball, football, tennis, table tennis, "
                   "trophy, crown, gem, bell, bow, top hat, glasses, satchel, books, key, light "
                   "bulb, alarm clock, camera, game pad, robot, ghost, pumpkin, fir tree, snowman, "
                   "lantern, red envelope, magnet, telescope, microphone, socks, shoe, rainbow, "
                   "sunflower, cactus, clover, moon, star")
            .section(", ", picture, picture);
    case TileSet::Travel:
        return QCoreApplication::translate(
                   "Faces", "car, taxi, bus, police car, ambulance, fire engine, tractor, bicycle, "
                            "moped, steam engine, fast train, tram, helicopter, rocket, flying "
                            "saucer, sailing boat, speedboat, ship, canoe, anchor, traffic lights, "
                            "road works, fuel pump, tower, statue, castle, Japanese castle, big "
                            "wheel, roller coaster, merry-go-round, circus, fountain, tent, "
                            "volcano, mountain, palm, house, school, bridge, globe, compass, "
                            "suitcase, ticket, stone head, scooter, lorry, cable car, wave")
            .section(", ", picture, picture);
    case TileSet::Mahjong:
        return mahjongFaceName(picture);
    case TileSet::Shapes:
        break;
    }
    return shapeFaceName(picture);
}

} // namespace lian
