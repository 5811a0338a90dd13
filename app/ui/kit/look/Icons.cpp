#include "ui/kit/look/Icons.h"

#include "views/art/Canvas.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>

namespace lian {
namespace {

constexpr qreal glyphSize = 24;

/// Builds a line drawing in a square of `glyphSize`.
struct Sketch
{
    QPainterPath path;

    Sketch &line(std::initializer_list<QPointF> points)
    {
        path.addPolygon(QPolygonF(points));
        return *this;
    }
    Sketch &loop(std::initializer_list<QPointF> points)
    {
        line(points).path.closeSubpath();
        return *this;
    }
    Sketch &arc(QPointF centre, qreal radius, qreal fromDegrees = 0, qreal sweep = 360)
    {
        path.arcMoveTo(squareAround(centre, 2 * radius), fromDegrees);
        path.arcTo(squareAround(centre, 2 * radius), fromDegrees, sweep);
        return *this;
    }
    Sketch &box(const QRectF &rect, qreal radius)
    {
        path.addRoundedRect(rect, radius, radius);
        return *this;
    }
    Sketch &mirrored()
    {
        path = QTransform(-1, 0, 0, 1, glyphSize, 0).map(path);
        return *this;
    }
};

Sketch backArrow()
{
    return Sketch()
        .line({{8.5, 4.5}, {4, 9}, {8.5, 13.5}})
        .line({{4, 9}, {15, 9}})
        .arc({15, 14}, 5, 90, -180)
        .line({{15, 19}, {9, 19}});
}

Sketch chevron()
{
    return Sketch().line({{16, 6}, {10, 12}, {16, 18}});
}

Sketch speaker()
{
    return Sketch().loop({{3.5, 9.5}, {7, 9.5}, {12, 5}, {12, 19}, {7, 14.5}, {3.5, 14.5}});
}

Sketch sketchOf(Glyph glyph)
{
    Sketch s;
    switch (glyph) {
    case Glyph::Home:
        return s.loop({{4, 10.5},
                       {12, 3.5},
                       {20, 10.5},
                       {20, 20},
                       {14.5, 20},
                       {14.5, 14},
                       {9.5, 14},
                       {9.5, 20},
                       {4, 20}});
    case Glyph::New:
        return s.box({4, 4, 16, 16}, 4).line({{12, 8.5}, {12, 15.5}}).line({{8.5, 12}, {15.5, 12}});
    case Glyph::Restart:
        return s.arc({12, 12}, 8, 30, 310).line({{19.5, 3.5}, {19.5, 8.5}, {14.5, 8.5}});
    case Glyph::Undo:
        return backArrow();
    case Glyph::Redo:
        return backArrow().mirrored();
    case Glyph::Pause:
        return s.box({6, 4.5, 4, 15}, 1).box({14, 4.5, 4, 15}, 1);
    case Glyph::Play:
        return s.loop({{7, 4.5}, {19.5, 12}, {7, 19.5}});
    case Glyph::Hint:
        return s.arc({12, 9.5}, 6.3, -55, 290)
            .line({{8.4, 14.7}, {9.3, 17.5}, {14.7, 17.5}, {15.6, 14.7}})
            .line({{10, 21}, {14, 21}});
    case Glyph::Shuffle:
        return s.line({{3, 17}, {7, 17}, {15, 7}, {21, 7}})
            .line({{3, 7}, {7, 7}, {15, 17}, {21, 17}})
            .line({{18, 4}, {21, 7}, {18, 10}})
            .line({{18, 14}, {21, 17}, {18, 20}});
    case Glyph::Bomb:
        return s.arc({10.5, 14}, 7)
            .arc({10.5, 14}, 3.8, 180, 70)
            .line({{13, 7.3}, {15, 5.5}, {19, 9.5}, {17.2, 11.3}})
            .line({{17, 7.5}, {20.5, 4}});
    case Glyph::Solution:
        return s.arc({12, 12}, 8.7).loop({{10, 8.3}, {16, 12}, {10, 15.7}});
    case Glyph::Pass:
        return s.loop({{5, 5}, {15, 12}, {5, 19}}).line({{19, 5}, {19, 19}});
    case Glyph::Flag:
        return s.line({{5.5, 21}, {5.5, 4}, {19.5, 4}, {16.5, 8.5}, {19.5, 13}, {5.5, 13}});
    case Glyph::Open:
        return s.loop({{3.5, 5}, {9.5, 5}, {12, 8}, {20.5, 8}, {20.5, 19}, {3.5, 19}});
    case Glyph::Save:
        return s.line({{4, 15}, {4, 20}, {20, 20}, {20, 15}})
            .line({{12, 4}, {12, 15}})
            .line({{7.5, 10.5}, {12, 15}, {16.5, 10.5}});
    case Glyph::Sound:
        return speaker().arc({12, 12}, 4.5, -42, 84).arc({12, 12}, 8.5, -45, 90);
    case Glyph::Muted:
        return speaker().line({{16, 9.5}, {21, 14.5}}).line({{21, 9.5}, {16, 14.5}});
    case Glyph::Trophy:
        return s.line({{7, 10}, {7, 4}, {17, 4}, {17, 10}})
            .arc({12, 10}, 5, 180, 180)
            .arc({6.5, 8.5}, 2.8, 90, 180)
            .arc({17.5, 8.5}, 2.8, 90, -180)
            .line({{12, 15}, {12, 20}})
            .line({{8, 20}, {16, 20}});
    case Glyph::Lock:
        return s.box({5.5, 11, 13, 9.5}, 2)
            .arc({12, 7.5}, 4, 0, 180)
            .line({{8, 7.5}, {8, 11}})
            .line({{16, 7.5}, {16, 11}});
    case Glyph::Tick:
        return s.arc({12, 12}, 9).line({{7.7, 12.3}, {10.8, 15.3}, {16.3, 9}});
    case Glyph::Cross:
        return s.line({{6, 6}, {18, 18}}).line({{18, 6}, {6, 18}});
    case Glyph::First:
        return chevron().line({{6, 6}, {6, 18}});
    case Glyph::Back:
        return chevron();
    case Glyph::Forward:
        return chevron().mirrored();
    case Glyph::Last:
        return chevron().line({{6, 6}, {6, 18}}).mirrored();
    case Glyph::Gauge:
        return s.arc({12, 14}, 9, -25, 230).line({{12, 14}, {16, 9}}).arc({12, 14}, 1);
    case Glyph::Bolt:
        return s.loop({{13.5, 3}, {12.5, 10}, {19, 10}, {10.5, 21}, {11.5, 14}, {5, 14}});
    case Glyph::Chart:
        return s.line({{4, 4}, {4, 20}, {20, 20}}).line({{8, 15}, {12, 9}, {15, 13}, {20, 6}});
    case Glyph::Pencil:
        return s.loop({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}})
            .line({{13.5, 6.5}, {17.5, 10.5}});
    case Glyph::Equal:
        return s.arc({12, 12}, 9).line({{8, 10}, {16, 10}}).line({{8, 14}, {16, 14}});
    case Glyph::Book:
        return s
            .loop({{12, 7},
                   {8, 5},
                   {3, 5},
                   {3, 18},
                   {8, 18},
                   {12, 20},
                   {16, 18},
                   {21, 18},
                   {21, 5},
                   {16, 5}})
            .line({{12, 7}, {12, 20}});
    case Glyph::Heart:
        return s.arc({8, 9}, 4.5, 27, 196)
            .arc({16, 9}, 4.5, 153, -196)
            .line({{4.7, 12.1}, {12, 20}, {19.3, 12.1}});
    case Glyph::Shield:
        return s
            .loop(
                {{12, 3}, {20, 6}, {19.5, 13}, {16.5, 18}, {12, 21}, {7.5, 18}, {4.5, 13}, {4, 6}})
            .line({{12, 7}, {12, 17}});
    case Glyph::Mirror:
        return s.line({{12, 3}, {12, 21}})
            .loop({{8.5, 7}, {8.5, 17}, {3, 17}})
            .loop({{15.5, 7}, {15.5, 17}, {21, 17}});
    case Glyph::Blocks:
        return s.box({3.5, 11.5, 9, 9}, 2).box({11.5, 3.5, 9, 9}, 2);
    case Glyph::Blindfold:
        return s.arc({12, 18}, 11, 33, 114)
            .arc({12, 6}, 11, 213, 114)
            .arc({12, 12}, 2)
            .line({{5, 20}, {19, 4}});
    case Glyph::Snowflake:
        return s.line({{12, 3}, {12, 21}})
            .line({{4.2, 7.5}, {19.8, 16.5}})
            .line({{4.2, 16.5}, {19.8, 7.5}})
            .line({{9.5, 4.5}, {12, 7}, {14.5, 4.5}})
            .line({{9.5, 19.5}, {12, 17}, {14.5, 19.5}});
    case Glyph::Query:
        return s.arc({12, 12}, 9)
            .arc({12, 9.8}, 2.8, 170, -260)
            .line({{12, 12.6}, {12, 13.6}})
            .arc({12, 16.8}, 0.2);
    }
    return s;
}

class PaintedIconEngine : public QIconEngine
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &)>;

    explicit PaintedIconEngine(Paint paint)
        : m_paint(std::move(paint))
    {
    }

    QIconEngine *clone() const override { return new PaintedIconEngine(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const PainterState state(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.33 : 1);
        m_paint(*painter,
                squareAround(QRectF(rect).center(), std::min(rect.width(), rect.height())));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return QPixmap::fromImage(paintedImage(
            size, [&](QPainter &painter) { paint(&painter, QRect({}, size), mode, state); }));
    }

private:
    Paint m_paint;
};

void paintBadge(QPainter &painter, const QRectF &square, int count)
{
    const QPalette palette = QGuiApplication::palette();
    const qreal side = square.width() * 0.54;
    const QRectF badge(square.right() - side, square.bottom() - side, side, side);
    fillRounded(painter, badge, side / 2, palette.highlight());
    painter.setPen(palette.color(QPalette::HighlightedText));
    painter.setFont(sizedFont({}, side * (count > 9 ? 0.58 : 0.76), QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
}

} // namespace

void paintGlyph(QPainter &painter, const QRectF &square, Glyph glyph, const QColor &colour)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / glyphSize, square.height() / glyphSize);
    painter.strokePath(sketchOf(glyph).path, roundPen(colour, 1.7));
}

QIcon glyphIcon(Glyph glyph, std::optional<int> badge)
{
    return paintedIcon([glyph, badge](QPainter &painter, const QRectF &square) {
        const QPointF aside(badge ? square.width() / 10 : 0, 0);
        paintGlyph(painter, square.translated(-aside), glyph,
                   QGuiApplication::palette().color(QPalette::Text));
        if (badge)
            paintBadge(painter, square, *badge);
    });
}

QIcon paintedIcon(std::function<void(QPainter &, const QRectF &)> paint)
{
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

} // namespace lian
