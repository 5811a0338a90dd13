#include "views/art/Faces.h"
#include "base/Json.h"
#include "core/Grid.h"
#include "views/art/Canvas.h"
#include "views/art/TileArt.h"

#include <QTest>

using namespace lian;

namespace {

constexpr int side = 32;

/// The share of pixels in which two tiles plainly differ.
qreal difference(const QImage &a, const QImage &b)
{
    constexpr int plainly = 48; // Of 255, in any channel.
    int count = 0;
    for (const Point p : PointRange(a.width(), a.height())) {
        const QRgb one = a.pixel(p.x, p.y);
        const QRgb other = b.pixel(p.x, p.y);
        const int distance =
            std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                      std::abs(qBlue(one) - qBlue(other))});
        count += distance > plainly ? 1 : 0;
    }
    return qreal(count) / (a.width() * a.height());
}

/// How far apart the two most alike of the first kinds are, blurred as from the corner of the eye:
/// the mean gap in a channel, of 255. The tiles are those of Hard on a screen of 1366 x 768.
qreal nearestAtAGlance(const Deck &deck, int kinds)
{
    constexpr QSize tile(43, 46);
    constexpr QSize blur(7, 7);
    TileCache cache;
    std::vector<QImage> seen;
    qreal nearest = 255;
    for (int kind = 1; kind <= kinds; ++kind) {
        const QImage image = cache.picture(deck, tile, link::Cell::tile(kind))
                                 .scaled(blur, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (const QImage &other : seen) {
            int sum = 0;
            for (qsizetype byte = 0; byte < image.sizeInBytes(); ++byte)
                sum += std::abs(image.constBits()[byte] - other.constBits()[byte]);
            nearest = std::min(nearest, sum / (3.0 * blur.width() * blur.height()));
        }
        seen.push_back(image);
    }
    return nearest;
}

} // namespace

class FacesTest : public QObject
{
    Q_OBJECT

private slots:
    void noTwoFacesLookOrSoundAlike_data()
    {
        QTest::addColumn<TileSet>("set");
        for (const TileSet set : allValues<TileSet>())
            QTest::newRow(qPrintable(nameString(set))) << set;
    }

    void noTwoFacesLookOrSoundAlike()
    {
        QFETCH(TileSet, set);
        if (usableTileSet(set) != set)
            QSKIP("There is no colour emoji font.");

        TileCache cache;
        const Deck deck(set);
        const auto picture = [&](int kind) {
            const QImage tile =
                cache.picture(deck, {side, qRound(side * tileAspect)}, link::Cell::tile(kind));
            // The shapes must do without colour.
            return set == TileSet::Shapes ? tile.convertToFormat(QImage::Format_Grayscale8) : tile;
        };
        // Kind 0, which has no face, is among them.
        for (int kind = 1; kind <= link::faceCount; ++kind) {
            QVERIFY(!deck.nameOf(kind).isEmpty());
            for (int other = 0; other < kind; ++other) {
                const qreal share = difference(picture(kind), picture(other));
                QVERIFY2(share >= 0.07,
                         qPrintable(QString("%1 and %2: %3").arg(kind).arg(other).arg(share)));
                QVERIFY(other == 0 || deck.nameOf(kind) != deck.nameOf(other));
            }
        }
        QVERIFY(picture(link::faceCount + 1) != picture(1));
        QVERIFY(!faceName(set, pictureCount(set) - 1).isEmpty());
    }

    void aDealsFacesAreFarApartAtAGlance_data() { noTwoFacesLookOrSoundAlike_data(); }

    void aDealsFacesAreFarApartAtAGlance()
    {
        QFETCH(TileSet, set);
        if (usableTileSet(set) != set)
            QSKIP("There is no colour emoji font.");
        const qreal inOrder = nearestAtAGlance(Deck(set), 15);
        qreal hard = 255;
        qreal easy = 255;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            hard = std::min(hard, nearestAtAGlance(Deck(set, seed), link::faceCount));
            easy = std::min(easy, nearestAtAGlance(Deck(set, seed), 15));
        }
        qInfo("Hard %.1f, Easy %.1f", hard, easy);
        QVERIFY(easy > inOrder);
        // A painted set has no spare pictures, so Hard needs them all.
        if (pictureCount(set) > link::faceCount)
            QVERIFY(hard >= 14 && easy >= 22);
        QVERIFY(Deck(set, 1) == Deck(set, 1) && Deck(set, 1) != Deck(set, 2));
    }
};

QTEST_MAIN(FacesTest)
#include "FacesTest.moc"
