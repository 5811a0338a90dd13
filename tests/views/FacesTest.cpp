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
        const auto picture = [&](int kind) {
            const QImage tile =
                cache.tile(set, {side, qRound(side * tileAspect)}, kind, TileLook::Plain);
            // The shapes must do without colour.
            return set == TileSet::Shapes ? tile.convertToFormat(QImage::Format_Grayscale8) : tile;
        };
        // Kind 0, which has no face, is among them.
        for (int kind = 1; kind <= facesPerSet; ++kind) {
            QVERIFY(!faceName(set, kind).isEmpty());
            for (int other = 0; other < kind; ++other) {
                const qreal share = difference(picture(kind), picture(other));
                QVERIFY2(share >= 0.07,
                         qPrintable(QString("%1 and %2: %3").arg(kind).arg(other).arg(share)));
                QVERIFY(other == 0 || faceName(set, kind) != faceName(set, other));
            }
        }
        QVERIFY(picture(facesPerSet + 1) != picture(1));
    }
};

QTEST_MAIN(FacesTest)
#include "FacesTest.moc"
