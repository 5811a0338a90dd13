#include "ui/link/Prizes.h"

#include "core/Overloaded.h"
#include "ui/frame/Words.h"
#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"
#include "views/art/Diagrams.h"
#include "views/art/TileArt.h"

namespace lian {

QString Prizes::name(const Reward::Prize &prize)
{
    const std::array forms{tr("%1 tiles"), tr("%1 scenery"), tr("%1 board for Gomoku")};
    return forms[prize.index()].arg(
        std::visit([](auto value) { return Words::name(value); }, prize));
}

void Prizes::paint(const Reward::Prize &prize, QPainter &painter, const QRectF &rect)
{
    const PainterState state(painter);
    const QRectF square = squareAround(rect.center(), rect.height());
    std::visit(Overloaded{
                   [&](TileSet set) { paintTile(painter, square, Deck(set), 2); },
                   [&](Scenery scenery) { paintSceneryCard(painter, rect, scenery, false); },
                   [&](BoardSkin skin) {
                       paintWood(painter, rect, 6, skin);
                       const QRectF stone = scaledAboutCentre(square, 0.46);
                       const QPointF step(stone.width() * 0.45, stone.width() * 0.35);
                       paintStone(painter, stone.translated(-step), gomoku::Stone::Black, skin);
                       paintStone(painter, stone.translated(step), gomoku::Stone::White, skin);
                   },
               },
               prize);
}

bool Prizes::isInUse(const Reward::Prize &prize, const Preferences &preferences)
{
    using Prize = Reward::Prize;
    return prize == Prize(preferences.tileSet) || prize == Prize(preferences.scenery)
           || prize == Prize(preferences.boardSkin);
}

void Prizes::use(const Reward::Prize &prize, Settings &settings)
{
    std::visit(Overloaded{
                   [&](TileSet set) { settings.set(&Preferences::tileSet, set); },
                   [&](Scenery scenery) { settings.set(&Preferences::scenery, scenery); },
                   [&](BoardSkin skin) { settings.set(&Preferences::boardSkin, skin); },
               },
               prize);
}

} // namespace lian
