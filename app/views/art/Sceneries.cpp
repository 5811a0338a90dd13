#include "views/art/Sceneries.h"

#include "views/art/Landscape.h"

#include <array>

namespace lian {
namespace {

using Ridge = Landscape::Ridge;

void meadow(Landscape &l)
{
    l.sky(0x4fb4f5, 0xd2f1ff, {0.91, 0.22});
    l.rainbow({0.04, 0.66}, 1.15);
    l.cloud({0.11, 0.2}, 1);
    l.cloud({0.47, 0.15}, 0.7);
    l.cloud({0.8, 0.3}, 0.85);
    l.balloon({0.945, 0.43}, 0.75, 0xff7a8a);
    const Ridge far{0.62, 0.035, 1.3, 0.1};
    l.land(far, 0xa9df9a, 0x8fd18a);
    l.tree(far.at(0.17), 0.35, 0x6cc173, 0x6cc173);
    l.tree(far.at(0.86), 0.4, 0x6cc173, 0x6cc173);
    l.land({0.72, 0.045, 0.9, 0.55}, 0x8bd66c, 0x62bd5a);
    l.land({0.86, 0.035, 1.1, 0.15}, 0x69c653, 0x45a548);
    l.flowers(0.88, 34);
    l.tree({0.055, 0.88}, 1.25, 0x3fae5a, 0xff6b5a);
    l.tree({0.95, 0.86}, 1, 0xffb3cf, 0xffffff);
    l.mushroom({0.9, 0.955}, 1);
    l.mushroom({0.935, 0.975}, 0.7);
}

void village(Landscape &l)
{
    l.sky(0xf79fb0, 0xffe6c2, {0.16, 0.42}, 0xfff4d6);
    l.cloud({0.55, 0.2}, 0.8, 0xfff0ec);
    l.birds({0.78, 0.36});
    l.land({0.58, 0.05, 1.4, 0.6}, 0xdcb0c8, 0xc9b0cf);
    l.pagoda({0.87, 0.62}, 0.7, 4);
    l.land({0.7, 0.015, 2, 0.1}, 0x9cc49a, 0x7fb386);
    l.tree({0.25, 0.77}, 0.8, 0xffc2d6, 0xffffff);
    l.tree({0.76, 0.77}, 0.7, 0x7fc27a, 0xa6db8e);
    l.house({0.15, 0.78}, 0.9);
    l.house({0.04, 0.78}, 1.3);
    l.house({0.84, 0.78}, 0.85);
    l.house({0.955, 0.78}, 1.2);
    l.water(0.78, 0x8ccbd6, 0x4a9ab8);
    l.bridge({0.5, 0.8}, 1);
    l.lotus({0.07, 0.93}, 0.8, false);
    l.koi({0.92, 0.92}, 195, 0xff8a3d);
    l.lanterns({-0.01, 0.2}, {0.24, 0.02}, 4);
    l.lanterns({0.76, 0.02}, {1.01, 0.2}, 4);
}

void peaks(Landscape &l)
{
    l.sky(0x5a8fe6, 0xd9e8ff, {0.73, 0.2}, 0xfffbe6);
    l.snowPeak({0.33, 0.36}, 0.95, 0xaebfe8);
    l.snowPeak({0.66, 0.4}, 1.05, 0xaebfe8);
    l.cloud({0.24, 0.3}, 0.8);
    l.snowPeak({0.09, 0.24}, 0.8, 0x8a9fd6);
    l.snowPeak({0.92, 0.27}, 0.85, 0x8a9fd6);
    l.cloud({0.97, 0.52}, 0.9);
    const Ridge slope{0.78, 0.04, 0.9, 0.5};
    l.land(slope, 0xdde9fb, 0xb4cbf0);
    l.pagoda(slope.at(0.9) + QPointF(0, 0.02), 0.85, 3);
    l.pine({0.15, 0.86}, 0.7, 0x3b8581);
    l.land({0.91, 0.025, 1.2, 0.2}, 0xf2f7ff, 0xcbdcf7);
    l.pine({0.035, 0.93}, 1.4, 0x24706a);
    l.pine({0.095, 0.97}, 1, 0x2b7c70);
    l.pine({0.965, 0.98}, 1.15, 0x24706a);
    l.snowfall(60);
}

void dunes(Landscape &l)
{
    l.sky(0x3fb6cf, 0xffe9b8, {0.1, 0.27}, 0xfff6cf);
    l.cloud({0.62, 0.17}, 0.6);
    l.balloon({0.93, 0.27}, 0.9, 0x8a5fd6);
    l.balloon({0.84, 0.42}, 0.45, 0xf0644a);
    const Ridge far{0.62, 0.04, 1.2, 0.9};
    l.land(far, 0xf9cf8a, 0xeeb16a);
    for (const qreal x : {0.03, 0.095, 0.16})
        l.camel(far.at(x), 0.75);
    l.land({0.74, 0.055, 0.85, 0.45}, 0xf3b565, 0xdd8f45);
    l.land({0.88, 0.045, 1, 0.05}, 0xe89c4e, 0xc9763a);
    l.palm({0.9, 0.97}, 1.1);
    l.palm({0.945, 0.95}, 1.55);
    l.palm({0.035, 0.98}, 0.9);
}

void lake(Landscape &l)
{
    l.sky(0x6fd0cb, 0xf0fbe3, {0.82, 0.22}, 0xfffbd9);
    for (const QPointF top :
         {QPointF(0.2, 0.3), QPointF(0.42, 0.4), QPointF(0.63, 0.36), QPointF(0.77, 0.42)})
        l.karst(top, 0.9, 0x86c7b4);
    l.karst({0.06, 0.2}, 1.1, 0x4ba58f);
    l.karst({0.94, 0.27}, 1.05, 0x4ba58f);
    l.cloud({0.12, 0.42}, 0.9);
    l.birds({0.3, 0.2});
    l.land({0.655, 0.008, 3, 0.2}, 0x5aab7e, 0x5aab7e);
    l.pagoda({0.9, 0.665}, 0.7, 2);
    l.water(0.67, 0x8fdcd2, 0x2b9aa6);
    l.koi({0.17, 0.94}, -15, 0xff7a33);
    l.koi({0.82, 0.93}, 200, 0xf2483d);
    l.lotus({0.1, 0.76}, 0.7, false);
    l.lotus({0.03, 0.83}, 1, false);
    l.lotus({0.065, 0.94}, 1.4, true);
    l.lotus({0.48, 0.97}, 0.9, false);
    l.lotus({0.9, 0.78}, 0.7, true);
    l.lotus({0.945, 0.92}, 1.3, true);
}

void greatWall(Landscape &l)
{
    l.sky(0x7a66c9, 0xffc48a, {0.88, 0.42}, 0xffe39a);
    l.cloud({0.13, 0.22}, 1, 0xffd0c4);
    l.cloud({0.7, 0.17}, 0.75, 0xffd0c4);
    l.birds({0.87, 0.25});
    l.land({0.53, 0.05, 2.1, 0.1}, 0xd694ad, 0xe8a9a4);
    const Ridge far{0.64, 0.05, 1.5, 0.05};
    l.rampart(far, 0.45, 0xe6b79c, {0.11, 0.47, 0.8});
    l.land(far, 0xb06f96, 0x9a6590);
    const Ridge close{0.85, 0.06, 1.1, 0.17};
    l.rampart(close, 1.15, 0xdba678, {0.06, 0.94});
    l.land(close, 0x7d5478, 0x523c66);
    l.tree({0.03, 1}, 0.75, 0xf0713c, 0xffb13d);
    l.tree({0.975, 1.02}, 0.7, 0xe5543c, 0xffb13d);
}

void aurora(Landscape &l)
{
    l.sky(0x1f2f7a, 0x7fb8e0, {0.9, 0.17}, 0xf6f0d2);
    l.aurora({0.3, 0.07, 1.2, 0.1}, 0x6bffb8);
    l.aurora({0.46, 0.05, 0.9, 0.55}, 0xe08cff);
    l.snowPeak({0.1, 0.5}, 1.3, 0xa9c8ee);
    l.snowPeak({0.86, 0.54}, 1.5, 0xa9c8ee);
    l.water(0.7, 0x5aa6d6, 0x23579b);
    l.land({0.87, 0.035, 1, 0.2}, 0xf2f7ff, 0xbcd4f5);
    l.igloo({0.065, 0.93}, 1.15);
    l.pine({0.93, 0.97}, 1, 0x24706a);
    l.pine({0.975, 0.95}, 1.3, 0x2b7c70);
    l.snowfall(40);
}

void palace(Landscape &l)
{
    l.sky(0x5aa9ec, 0xffedcf, {0.14, 0.2});
    l.cloud({0.8, 0.2}, 0.9);
    l.birds({0.3, 0.24});
    l.land({0.6, 0.03, 1.2, 0.3}, 0xa7cfa5, 0x8fbf92);
    l.hall({0.5, 0.72}, 1.5);
    l.rampart({0.76}, 1.5, 0xc63a2e, {});
    l.land({0.76}, 0xeadfcf, 0xcdbba3);
    l.hall({0.04, 0.79}, 1.25);
    l.hall({0.96, 0.79}, 1.25);
    l.tree({0.05, 1}, 0.9, 0xffc2d6, 0xffffff);
    l.tree({0.95, 1}, 0.9, 0xffc2d6, 0xffffff);
    l.lanterns({0.78, 0.02}, {1.01, 0.26}, 3);
}

void bambooGrove(Landscape &l)
{
    l.sky(0x9fdcae, 0xf4fbe0, {0.5, 0.2}, 0xfffbd9);
    l.karst({0.3, 0.3}, 1, 0x9ccfae);
    l.karst({0.7, 0.36}, 1.1, 0x9ccfae);
    for (const qreal x : {0.06, 0.15, 0.24, 0.38, 0.62, 0.77, 0.86, 0.93})
        l.bamboo({x, 0.85}, 0.65, 0x93cf95);
    l.land({0.82, 0.02, 1.4, 0.3}, 0x8ccb78, 0x4f9e55);
    l.cloud({0.14, 0.78}, 1.3);
    l.cloud({0.88, 0.8}, 1.1);
    for (const qreal x : {0.02, 0.08, 0.91, 0.975})
        l.bamboo({x, 1.02}, 1.15, 0x3f9b4f);
    l.mushroom({0.13, 0.97}, 0.9);
}

void maples(Landscape &l)
{
    l.sky(0xf7b267, 0xfff1d0, {0.85, 0.3}, 0xfff6cf);
    l.birds({0.2, 0.22});
    l.land({0.52, 0.06, 1.3, 0.7}, 0xe8a07a, 0xdf8a63);
    l.pagoda({0.09, 0.62}, 0.9, 5);
    const Ridge slope{0.7, 0.04, 1, 0.15};
    l.land(slope, 0xd9763f, 0xb85a33);
    for (const qreal x : {0.03, 0.18, 0.33, 0.68, 0.82, 0.96})
        l.tree(slope.at(x), 0.55, 0xf0a030, 0xf7c233);
    l.water(0.84, 0x8fc7c9, 0x4f93a8);
    l.bridge({0.5, 0.86}, 0.8);
    l.tree({0.04, 1}, 1.5, 0xd9382b, 0xf58a2b);
    l.tree({0.96, 1}, 1.35, 0xe5543c, 0xf7c233);
    l.fallingLeaves(34);
}

void reef(Landscape &l)
{
    l.underwater(0x55d3e6, 0x1a67b5);
    l.land({0.76, 0.05, 1.6, 0.4}, 0x2f8fc4, 0x2373ad);
    l.coral({0.16, 0.82}, 0.8, 0x58b4d6);
    l.coral({0.84, 0.8}, 0.9, 0x58b4d6);
    l.land({0.91, 0.02, 1.3, 0.1}, 0xf5dfa6, 0xe0bd7a);
    l.coral({0.04, 0.96}, 1.5, 0xff7a8a);
    l.coral({0.11, 1}, 0.8, 0xffb13d);
    l.coral({0.95, 0.97}, 1.4, 0xc98cf5);
    l.koi({0.06, 0.36}, 8, 0xffc233);
    l.koi({0.1, 0.43}, -4, 0xffc233);
    l.koi({0.93, 0.3}, 172, 0xff7a33);
    l.koi({0.95, 0.56}, 190, 0xff5f7e);
}

void clouds(Landscape &l)
{
    l.sky(0x8a7be6, 0xffd9ec, {0.5, 0.16}, 0xfff2a8);
    l.rainbow({0.95, 0.75}, 1.2);
    l.birds({0.2, 0.2});
    l.land({0.78, 0.02, 5, 0.2}, 0xffe6f2, 0xf2c6ea);
    l.hall({0.075, 0.5}, 0.7);
    l.cloud({0.075, 0.55}, 1.3);
    l.pagoda({0.925, 0.42}, 0.8, 3);
    l.cloud({0.925, 0.46}, 1);
    for (const qreal x : {0.03, 0.22, 0.42, 0.6, 0.8, 0.98})
        l.cloud({x, 0.96}, 1.9);
}

struct Chapter
{
    void (*paint)(Landscape &);
    QRgb accent;
};

const Chapter &chapterOf(Scenery scenery)
{
    static constexpr std::array<Chapter, namesOf(Scenery()).size()> chapters{{
        {meadow, 0x23863f},
        {village, 0xc8394a},
        {peaks, 0x3a63c2},
        {dunes, 0xb85a1c},
        {lake, 0x117f84},
        {greatWall, 0x7a44a8},
        {aurora, 0x2a5fa8},
        {palace, 0xb5322a},
        {bambooGrove, 0x2c7a3d},
        {maples, 0xb5481c},
        {reef, 0x146fa8},
        {clouds, 0x6f55c2},
    }};
    return chapters[static_cast<std::size_t>(scenery)];
}

} // namespace

void paintScenery(QPainter &painter, const QRectF &rect, Scenery scenery, bool isNight)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect, Qt::IntersectClip);
    Landscape landscape(painter, rect, isNight);
    chapterOf(scenery).paint(landscape);
}

QColor accentOf(Scenery scenery)
{
    return chapterOf(scenery).accent;
}

} // namespace lian
