#include "ui/frame/BoardPage.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Dialog.h"
#include "views/GridView.h"

#include <QBoxLayout>

namespace lian {

void BoardPage::layOut(GridView *view, const QList<QWidget *> &cards, QWidget *filler)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 12, 12);
    layout->setSpacing(12);
    layout->addWidget(view, 1);

    auto *panel = new QWidget;
    panel->setFixedWidth(qRound(fontInfo().pixelSize() * 19.5));
    // Whatever the message says, the window keeps its size.
    panel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    layout->addWidget(panel);

    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget *card : cards)
        column->addWidget(card);
    column->addWidget(newMessageCard(view));
    filler->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(filler, 1);
}

MessageCard *BoardPage::newMessageCard(GridView *view)
{
    m_message = new MessageCard;
    setBoard(view, {m_message});
    return m_message;
}

void BoardPage::setBoard(GridView *view, std::initializer_list<MessageCard *> cards)
{
    setFocusProxy(m_board = view);
    for (const MessageCard *card : cards)
        connect(card, &MessageCard::chosen, view, qOverload<>(&QWidget::setFocus));
}

void BoardPage::setMessage(Message message)
{
    message = m_amend(std::move(message));
    const QString words = (message.title + u'\n' + message.text).trimmed();
    if (std::exchange(m_announced, words) != words && !words.isEmpty())
        Announcer::say(this, words);
    // The focus must not be left on a button that is about to go.
    if (std::exchange(m_showsFinale, message.finale.has_value()) && !message.finale)
        m_board->setFocus();
    showMessage(std::move(message));
}

void BoardPage::showMessage(Message message)
{
    m_message->setMessage(std::move(message), m_board->isAnimated());
}

void BoardPage::bindResign(const std::function<void()> &resign, std::function<bool()> isEnabled)
{
    const auto ask = [this, resign] {
        Dialog::confirm(this, tr("Resign this game?"), tr("It will count as a loss."), tr("Resign"),
                        resign);
    };
    bind(command::resign, {ask, std::move(isEnabled)});
}

} // namespace lian
