#include "ui/journey/LevelButton.h"

#include "storage/Rewards.h"
#include "ui/frame/Words.h"
#include "ui/kit/Stars.h"
#include "ui/link/LinkTitles.h"
#include "views/art/Canvas.h"
#include "views/art/Sceneries.h"

#include <QKeyEvent>

namespace lian {

LevelButton::LevelButton(int level, QWidget *parent)
    : QAbstractButton(parent)
    , m_level(level)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setFixedSize(2 * centre.x(), 80);
}

void LevelButton::setProgress(int stars, bool isOpen)
{
    m_stars = stars;
    setEnabled(isOpen);
    setText(LinkTitles::journeyLevel(m_level));
    const QString locked = tr("Clear the level before it first.");
    setToolTip(isOpen ? text() : locked);
    setAccessibleDescription(Words::joined({Words::name(sceneryOfLevel(m_level)),
                                            isOpen ? tr("%n star(s)", nullptr, stars) : locked}));
    update();
}

void LevelButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor colour = accentOf(sceneryOfLevel(m_level)).lighter(underMouse() ? 135 : 115);
    if (!isEnabled())
        colour = mixed(palette().color(QPalette::Base), 0x8d96a0, 0.25);

    const QRectF disc = squareAround(centre, isEnabled() ? 52 : 40);
    fillRounded(painter, disc.translated(0, 5), disc.width() / 2, colour.darker(145));
    painter.setBrush(colour);
    painter.setPen(hasFocus() ? QPen(QColor(0xffd23f), 5) : QPen(Qt::white, isEnabled() ? 3 : 1.5));
    painter.drawEllipse(disc);
    painter.setPen(isEnabled() ? Qt::white : palette().color(QPalette::PlaceholderText));
    painter.setFont(sizedFont(font(), disc.height() * 0.42, QFont::Bold));
    painter.drawText(disc, Qt::AlignCenter, QString::number(m_level));

    for (int star = 0; star < 3 && m_stars > 0; ++star) {
        const QPointF offset((star - 1) * 21, star == 1 ? 33 : 27);
        paintStar(painter, squareAround(centre + offset, 23), star < m_stars);
    }
}

void LevelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace lian
