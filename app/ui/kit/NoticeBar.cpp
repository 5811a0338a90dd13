#include "ui/kit/NoticeBar.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Card.h"
#include "ui/kit/Controls.h"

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

void NoticeBar::post(Topic topic, const QString &notice)
{
    m_notices.removeAll(std::pair(topic, notice));
    m_notices.append({topic, notice});
    refresh();
    Announcer::say(this, notice);
}

void NoticeBar::withdraw(Topic topic)
{
    if (m_notices.removeIf([topic](const auto &notice) { return notice.first == topic; }) > 0)
        refresh();
}

QStringList NoticeBar::notices() const
{
    constexpr qsizetype mostShown = 4;
    QStringList texts;
    for (const auto &[topic, text] : m_notices.last(std::min(m_notices.size(), mostShown)))
        texts << text;
    return texts;
}

void NoticeBar::refresh()
{
    m_text->setText(notices().join(u'\n'));
    setHidden(m_notices.isEmpty());
}

} // namespace lian
