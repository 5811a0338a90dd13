#include "ui/gomoku/PlayerCard.h"

#include "ui/kit/Controls.h"
#include "ui/kit/Picture.h"
#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"

#include <QGridLayout>

namespace lian {

PlayerCard::PlayerCard()
    : m_stone(new Picture([this](QPainter &painter, const QRectF &rect) {
        paintStone(painter, grown(rect, -1), m_colour);
    }))
    , m_role(newLabel(TextStyle::Strong))
    , m_name(newLabel(TextStyle::Quiet))
    , m_clock(newLabel(TextStyle::Heading))
{
    m_stone->setFixedSize(30, 30);
    for (QLabel *label : {m_role, m_clock})
        label->setWordWrap(false);
    m_name->setMinimumWidth(1);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 7, 14, 7);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_stone, 0, 0, 2, 1);
    layout->addWidget(m_role, 0, 1);
    layout->addWidget(m_name, 1, 1);
    layout->addWidget(m_clock, 0, 2, 2, 1);
    layout->setColumnStretch(1, 1);
}

void PlayerCard::setPlayer(gomoku::Stone colour, const QString &role, const QString &name,
                           bool isToAct)
{
    if (std::exchange(m_colour, colour) != colour)
        m_stone->update();
    m_role->setText(role);
    m_name->setText(name);
    setTone(isToAct ? Tone::Accent : Tone::Plain);
}

void PlayerCard::setTimeLeft(std::optional<std::chrono::milliseconds> time)
{
    showClock(m_clock, time ? clockText(*time) : QString(), time <= lowTime);
}

} // namespace lian
