#include "ui/journey/LevelButton.h"

#include "text/Journey.h"
#include "ui/kit/Stars.h"
#include "ui/kit/look/Icons.h"
#include "ui/link/LinkTitles.h"
#include "views/art/Canvas.h"

#include <QKeyEvent>

namespace lian {

LevelButton::LevelButton(int level)
    : m_level(level)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(56, 52);
}

void LevelButton::setProgress(int stars, bool isNext)
{
    m_stars = stars;
    m_isNext = isNext;
    setEnabled(stars > 0 || isNext);
    setText(LinkTitles::journeyLevel(m_level));
    setToolTip(text());
    setAccessibleDescription(tr("%n star(s)", nullptr, stars));
    update();
}

void LevelButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor base = palette().color(isEnabled() ? QPalette::Base : QPalette::AlternateBase);
    if (hasFocus())
        painter.setPen(QPen(palette().text(), 3));
    else
        painter.setPen(m_isNext ? QPen(accent, 2) : QPen(palette().mid(), 1));
    painter.setBrush(m_isNext || (isEnabled() && underMouse()) ? mixed(base, accent, 0.14) : base);
    painter.drawRoundedRect(grown(rect(), -1.5), 10, 10);

    const qreal line = std::clamp(height() / 5.5, 13.0, 24.0);
    const QRectF inside = grown(rect(), -line * 0.45);
    const QRectF caption(inside.left() + 1, inside.bottom() - line, inside.width() - 1, line);
    paintShape(painter, inside.adjusted(0, 0, 0, -line * 1.15));

    const QColor quiet = palette().color(QPalette::PlaceholderText);
    painter.setPen(isEnabled() ? palette().color(QPalette::Text) : quiet);
    painter.setFont(sizedFont(font(), line * 0.85, QFont::Bold));
    painter.drawText(caption, Qt::AlignVCenter | Qt::TextDontClip, QString::number(m_level));
    if (isEnabled())
        paintStars(painter, caption.adjusted(caption.width() - 3 * line, 0, 0, 0), m_stars,
                   palette());
    else
        paintGlyph(painter, caption.adjusted(caption.width() - line, 0, 0, 0), Glyph::Lock, quiet);
}

void LevelButton::paintShape(QPainter &painter, const QRectF &area) const
{
    const Grid<link::Cell> &cells = Journey::layout(m_level).cells;
    const qreal side = std::min(area.width() / cells.width(), area.height() / cells.height());
    const QPointF origin = area.center() - QPointF(cells.width(), cells.height()) * side / 2;
    QPainterPath tiles;
    QPainterPath walls;
    for (const Point point : cells.points()) {
        const QRectF cell(origin + QPointF(point.x, point.y) * side, QSizeF(side, side));
        if (!cells[point].isEmpty())
            (cells[point].isWall() ? walls : tiles).addRect(grown(cell, -side / 16));
    }
    const qreal strength = isEnabled() ? 1 : 0.4;
    painter.fillPath(tiles, withAlpha(palette().color(QPalette::Highlight), strength));
    painter.fillPath(walls, withAlpha(palette().color(QPalette::PlaceholderText), strength * 0.4));
}

void LevelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace lian
