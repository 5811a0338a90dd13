#include "ui/network/RoomBar.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Controls.h"
#include "ui/network/NetworkText.h"

#include <QEvent>
#include <QLineEdit>
#include <QMenu>

namespace lian {

RoomBar::RoomBar(net::NetworkSession &network, Settings &settings)
    : m_network(network)
    , m_settings(settings)
    , m_room(newButton())
    , m_score(newLabel(TextStyle::Strong))
    , m_latest(newLabel(TextStyle::Body))
    , m_say(newButton())
    , m_phrases(new QMenu(this))
    , m_typed(new QLineEdit)
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 2);
    // Whatever people are called and whatever they say, the window keeps its size.
    for (QLabel *label : {m_score, m_latest}) {
        label->setWordWrap(false);
        label->setMinimumWidth(1);
        label->setIndent(8);
    }
    m_latest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_latest->installEventFilter(this);
    m_say->setMenu(m_phrases);
    m_typed->setMaxLength(net::maxRemarkLength);
    m_typed->setFixedWidth(fontInfo().pixelSize() * 14);
    for (QPushButton *button : {m_room, m_say})
        button->setFocusPolicy(Qt::TabFocus);
    addPermanentWidget(m_room);
    addPermanentWidget(m_score);
    addPermanentWidget(m_latest, 1);
    addPermanentWidget(m_typed);
    addPermanentWidget(m_say);

    connect(m_room, &QPushButton::clicked, this, &RoomBar::roomWanted);
    connect(m_typed, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = net::cleanText(m_typed->text(), net::maxRemarkLength);
            !text.isEmpty())
            say(text);
        m_typed->clear();
    });
    connect(&network, &net::NetworkSession::changed, this, [this] {
        noteComingsAndGoings();
        refresh();
    });
    connect(&network, &net::NetworkSession::heard, this, [this](const net::Remark &remark) {
        if (const QString words = NetworkText::remark(remark, m_settings->typedChat);
            !words.isEmpty()) {
            Announcer::say(this, words);
            m_news.clear();
        }
        refresh();
    });
    connect(&network, &net::NetworkSession::matchLoaded, this, [this] { m_news.clear(); });
    connect(&settings, &Settings::changed, this, &RoomBar::refresh);
    connect(m_phrases, &QMenu::aboutToShow, this, &RoomBar::fillMenu);
    translateWith(this, [this] {
        m_say->setText(tr("Phrases"));
        m_typed->setPlaceholderText(tr("Type a message"));
        m_typed->setAccessibleName(m_typed->placeholderText());
        refresh();
    });
}

void RoomBar::fillMenu()
{
    m_phrases->clear();
    for (const net::Phrase phrase : allValues<net::Phrase>())
        m_phrases->addAction(NetworkText::phrase(phrase), this, [this, phrase] { say(phrase); });
    m_phrases->addSeparator();
    QAction *mute = m_phrases->addAction(tr("Mute Typed Chat"), this, [this](bool isMuted) {
        m_settings.set(&Preferences::typedChat, !isMuted);
    });
    mute->setCheckable(true);
    mute->setChecked(!m_settings->typedChat);
}

void RoomBar::say(const std::variant<net::Phrase, QString> &words)
{
    if (net::Guest *guest = m_network.guest())
        guest->ask(net::Remark{words});
    emit finishedTalking();
}

void RoomBar::noteComingsAndGoings()
{
    const net::Guest *guest = m_network.guest();
    const std::optional<net::Lobby> before =
        std::exchange(m_lobby, guest ? guest->lobby() : std::nullopt);
    if (!before || !m_lobby) {
        m_news.clear();
        return;
    }
    QStringList news;
    for (const net::Member &member : m_lobby->members) {
        if (!before->find(member.id))
            news << tr("%1 has come in.").arg(member.name);
    }
    for (const net::Member &member : before->members) {
        if (member.isPresent() && !m_lobby->find(member.id))
            news << tr("%1 has left.").arg(member.name);
    }
    if (before->owner != m_lobby->owner)
        news << tr("The room is now %1’s.").arg(m_lobby->find(m_lobby->owner)->name);
    if (!news.isEmpty()) {
        m_news = news.join(u' ');
        Announcer::say(this, m_news);
    }
}

bool RoomBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

void RoomBar::refresh()
{
    const net::Guest *guest = m_network.guest();
    setVisible(guest && guest->lobby() && guest->stage() != net::Guest::Stage::Ended);
    if (isHidden())
        return;
    const net::Lobby &lobby = *guest->lobby();
    m_room->setText(tr("Room (%1)").arg(lobby.headCount()));
    m_score->setText(NetworkText::score(lobby));
    QString latest = m_news;
    for (auto remark = guest->remarks().rbegin();
         remark != guest->remarks().rend() && latest.isEmpty(); ++remark)
        latest = NetworkText::remark(*remark, m_settings->typedChat);
    m_latest->setText(m_latest->fontMetrics().elidedText(latest, Qt::ElideRight,
                                                         m_latest->width() - m_latest->indent()));
    m_typed->setVisible(m_settings->typedChat);
    // What is typed meanwhile waits in the field.
    m_typed->setEnabled(guest->stage() == net::Guest::Stage::Inside);
    m_say->setEnabled(m_typed->isEnabled());
}

} // namespace lian
