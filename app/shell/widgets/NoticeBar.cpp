#include "shell/widgets/NoticeBar.h"

#include "shell/widgets/Announcer.h"
#include "shell/widgets/Card.h"
#include "shell/widgets/Controls.h"

#include <QHBoxLayout>

namespace lian {

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent)
    , m_text(newLabel(TextStyle::Body))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton *dismiss = newButton();
    translateWith(this, [dismiss] { dismiss->setText(tr("Dismiss")); });
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        hide();
    });

    auto *card = new Card;
    card->setTone(Card::Tone::Warning);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 4);
    layout->addWidget(card);
    hide();
}

void NoticeBar::post(const QString &notice)
{
    constexpr int mostShown = 4;
    m_notices.removeAll(notice);
    m_notices.append(notice);
    if (m_notices.size() > mostShown)
        m_notices.removeFirst();
    m_text->setText(m_notices.join(u'\n'));
    show();
    Announcer::say(this, notice);
}

} // namespace lian
