#include "ui/kit/MessageCard.h"

#include "ui/kit/Controls.h"
#include "ui/kit/Picture.h"
#include "ui/kit/Stars.h"
#include "ui/kit/look/Style.h"

#include <QVBoxLayout>

namespace lian {

MessageCard::MessageCard(QWidget *parent)
    : Card(parent)
    , m_title(newLabel(TextStyle::Heading))
    , m_stars(new Picture([this](QPainter &painter, const QRectF &rect) {
        paintStars(painter, rect, m_message.stars.value_or(0), palette());
    }))
    , m_text(newLabel(TextStyle::Body))
{
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(6);
    layout->addWidget(m_title);
    layout->addWidget(m_stars);
    layout->addWidget(m_text);
    m_stars->setFixedHeight(40);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i] = newButton();
        layout->addWidget(m_buttons[i]);
        connect(m_buttons[i], &QPushButton::clicked, this, [this, i] {
            const Choice choice = m_message.choices[i]; // Running it replaces the message.
            emit chosen();
            choice.run();
        });
    }
    setMessage({});
}

void MessageCard::setMessage(Message message)
{
    Q_ASSERT(message.choices.size() <= m_buttons.size());
    m_message = std::move(message);
    setTone(m_message.tone);
    m_title->setText(m_message.title);
    m_title->setHidden(m_message.title.isEmpty());
    m_text->setText(m_message.text);
    m_text->setHidden(m_message.text.isEmpty());
    m_stars->setHidden(!m_message.stars);
    m_stars->setAccessibleName(tr("%n star(s)", nullptr, m_message.stars.value_or(0)));
    m_stars->update();
    Style::setPrimary(m_buttons.front(), !m_message.areChoicesEqual);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        const bool isUsed = i < m_message.choices.size();
        m_buttons[i]->setText(isUsed ? m_message.choices[i].label : QString());
        m_buttons[i]->setHidden(!isUsed);
    }
}

} // namespace lian
