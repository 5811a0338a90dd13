#include "ui/kit/Card.h"

#include "views/art/Canvas.h"

namespace lian {

void Card::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_tone == Tone::Plain) {
        painter.setPen(QPen(palette().mid(), 1));
        painter.setBrush(palette().base());
    } else {
        const QColor colour =
            palette().color(m_tone == Tone::Accent ? QPalette::Highlight : QPalette::BrightText);
        painter.setPen(QPen(colour, 2));
        painter.setBrush(mixed(palette().color(QPalette::Base), colour, 0.07));
    }
    painter.drawRoundedRect(grown(rect(), -painter.pen().widthF() / 2), 12, 12);
}

} // namespace lian
