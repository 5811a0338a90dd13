#include "ui/kit/MessageCard.h"

#include "ui/kit/Controls.h"
#include "ui/kit/look/Style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>

namespace lian {

MessageCard::MessageCard(Shape shape, QWidget *parent)
    : Card(parent)
    , m_shape(shape)
    , m_title(newLabel(shape == Shape::Poster ? TextStyle::Title : TextStyle::Heading))
    , m_finale(new FinalePanel)
    , m_text(newLabel(TextStyle::Body))
{
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i] = newButton();
        m_buttons[i]->installEventFilter(this);
        connect(m_buttons[i], &QPushButton::clicked, this, [this, i] {
            const Choice choice = m_message.choices[i]; // Running it replaces the message.
            emit chosen();
            choice.run();
            if (m_message.finale && isVisible())
                m_buttons.front()->setFocus();
        });
    }
    setFocusProxy(m_buttons.front());
    connect(m_finale, &FinalePanel::starLanded, this, &MessageCard::starLanded);
    layOut();
    setMessage({});
}

void MessageCard::layOut()
{
    auto *layout = new QBoxLayout(
        m_shape == Shape::Strip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setSpacing(m_shape == Shape::Column ? 6 : 8);
    layout->addWidget(m_title);
    layout->addWidget(m_finale);
    layout->addWidget(m_text, m_shape == Shape::Strip ? 1 : 0);
    layout->addWidget(m_buttons.front());

    const auto enlarged = [this](qreal factor) {
        QFont large;
        large.setBold(true);
        large.setPointSizeF(fontInfo().pointSizeF() * factor);
        return large;
    };
    QBoxLayout *others = layout;
    if (m_shape == Shape::Strip) {
        layout->setContentsMargins(14, 4, 10, 4);
        m_title->setWordWrap(false);
        m_title->setFont(enlarged(1.15));
        QFont plain = enlarged(1.1);
        plain.setBold(false);
        m_text->setFont(plain);
    } else if (m_shape == Shape::Poster) {
        layout->setContentsMargins(22, 14, 22, 18);
        layout->addLayout(others = new QHBoxLayout);
        m_title->setAlignment(Qt::AlignCenter);
        m_text->setAlignment(Qt::AlignCenter);
        m_finale->setEmblemHeight(88);
        m_buttons.front()->setMinimumHeight(46);
        m_buttons.front()->setFont(enlarged(1.3));
    }
    for (QPushButton *button : std::span(m_buttons).subspan(1))
        others->addWidget(button);
}

void MessageCard::setMessage(Message message, bool isAnimated)
{
    Q_ASSERT(message.choices.size() <= m_buttons.size());
    const bool isNewFinale = message.finale && !m_message.finale;
    m_message = std::move(message);

    setTone(m_shape == Shape::Poster ? Tone::Plain : m_message.tone);
    m_title->setText(m_message.title);
    m_title->setHidden(m_message.title.isEmpty());
    m_text->setText(m_shape == Shape::Strip ? m_message.text.simplified() : m_message.text);
    m_text->setHidden(m_message.text.isEmpty());
    m_finale->setFinale(m_message.finale, isAnimated);
    Style::setPrimary(m_buttons.front(), !m_message.areChoicesEqual);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        const bool isUsed = i < m_message.choices.size();
        m_buttons[i]->setText(isUsed ? m_message.choices[i].label : QString());
        m_buttons[i]->setHidden(!isUsed);
    }
    showKeypad();
    if (isNewFinale && !m_message.choices.empty())
        m_buttons.front()->setFocus();
}

void MessageCard::showKeypad()
{
    constexpr int columns = 4;
    if (!m_keypad && !m_message.keypad.empty()) {
        layout()->addWidget(m_keypad = new QWidget);
        auto *grid = new QGridLayout(m_keypad);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        for (int index = 0; index < Message::maxKeys; ++index) {
            QPushButton *key = newButton();
            key->setMinimumWidth(1);
            key->installEventFilter(this);
            grid->addWidget(key, index / columns, index % columns);
            connect(key, &QPushButton::clicked, this, [this, index] {
                const Choice choice = m_message.keypad[index];
                emit chosen();
                choice.run();
            });
        }
    }
    if (!m_keypad)
        return;
    m_keypad->setHidden(m_message.keypad.empty());
    for (std::size_t index = 0; QPushButton * key : m_keypad->findChildren<QPushButton *>()) {
        key->setHidden(index >= m_message.keypad.size());
        key->setText(key->isHidden() ? QString() : m_message.keypad[index].label);
        ++index;
    }
}

QSize MessageCard::sizeWithin(int width) const
{
    // A label that wraps asks for a squarish shape, where a strip wants its text on one line.
    const int slack = m_text->isHidden() ? 0
                                         : m_text->fontMetrics().horizontalAdvance(m_text->text())
                                               + 4 - m_text->sizeHint().width();
    const int wanted = m_shape == Shape::Strip
                           ? sizeHint().width() + slack
                           : std::max(minimumSizeHint().width(), fontInfo().pixelSize() * 29);
    width = std::min(width, wanted);
    return {width, hasHeightForWidth() ? heightForWidth(width) : sizeHint().height()};
}

/// Drops input that was meant for something else. The first click of a double click may have put
/// another choice under the pointer, and a loss comes in the middle of play.
bool MessageCard::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isSudden =
        m_message.finale && m_message.finale->mood == Finale::Mood::Lost && m_finale->isOpening();
    const bool wasForBoard =
        type == QEvent::KeyPress || (type == QEvent::MouseButtonPress && m_shape == Shape::Poster);
    return type == QEvent::MouseButtonDblClick || (isSudden && wasForBoard);
}

} // namespace lian
