#include "ui/network/RoomCard.h"

#include "models/ListModel.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/ListView.h"
#include "ui/network/NetworkText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>

namespace lian {

struct RoomRow
{
    std::optional<int> place;
    std::optional<net::Member> member;
};

/// Every place, taken or not, and then the spectators who are there.
class MembersModel final : public ListModel<RoomRow>
{
public:
    explicit MembersModel(const net::NetworkSession &network)
        : m_network(network)
    {
        follow(network, &net::NetworkSession::changed);
    }

private:
    const net::Lobby *lobby() const
    {
        const net::Guest *guest = m_network.guest();
        return guest && guest->lobby() ? &*guest->lobby() : nullptr;
    }

    std::vector<RoomRow> read() const override
    {
        if (!lobby())
            return {};
        std::vector<RoomRow> rows;
        for (int place = 0; place < lobby()->terms.seats(); ++place) {
            const net::Member *member = lobby()->at(place);
            rows.push_back({place, member ? std::optional(*member) : std::nullopt});
        }
        for (const net::Member &member : lobby()->members) {
            if (!member.place && member.isPresent())
                rows.push_back({std::nullopt, member});
        }
        return rows;
    }

    QStringList headings() const override
    {
        return {RoomCard::tr("Player"), RoomCard::tr("Status"), RoomCard::tr("Wins")};
    }

    QStringList texts(const RoomRow &row, int) const override
    {
        if (!lobby())
            return {};
        const net::Terms &terms = lobby()->terms;
        const QString team = row.place && terms.isBattle() && terms.battle.hasTeams
                                 ? RoomCard::tr("Team %1").arg(*row.place % 2 + 1)
                                 : QString();
        if (!row.member)
            return {terms.isBattle() ? RoomCard::tr("(computer)") : RoomCard::tr("(empty seat)"),
                    team};
        return {
            Words::joined(
                {row.member->name,
                 row.member->id == m_network.guest()->self().id ? RoomCard::tr("you") : QString(),
                 row.member->id == lobby()->owner ? RoomCard::tr("owner") : QString()}),
            Words::joined({team, statusOf(*row.member)}), QString::number(row.member->wins)};
    }

    QString statusOf(const net::Member &member) const
    {
        if (!member.isPresent())
            return RoomCard::tr("Away");
        if (!member.place)
            return RoomCard::tr("Watching");
        if (m_network.guest()->isGameUnderWay())
            return RoomCard::tr("Playing");
        return member.isReady ? "✓ " + RoomCard::tr("Ready") : RoomCard::tr("Not ready");
    }

    const net::NetworkSession &m_network;
};

RoomCard::RoomCard(net::NetworkSession &network, const Settings &settings)
    : m_network(network)
    , m_settings(settings)
    , m_model(new MembersModel(network))
    , m_list(new ListView(m_model))
    , m_sit(newButton())
    , m_remove(newButton())
    , m_chat(new QPlainTextEdit)
{
    m_list->setChosenRow(-1);
    for (const int column : {1, 2})
        m_list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_list->header()->setStretchLastSection(false);
    m_chat->setReadOnly(true);
    m_chat->setTabChangesFocus(true);
    m_chat->setFrameShape(QFrame::NoFrame);
    m_chat->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_sit);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 3);
    layout->addLayout(buttons);
    layout->addWidget(m_chat, 2);

    connect(m_sit, &QPushButton::clicked, this, &RoomCard::changePlace);
    connect(m_remove, &QPushButton::clicked, this, &RoomCard::removeChosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RoomCard::refreshButtons);
    connect(&network, &net::NetworkSession::changed, this, &RoomCard::refreshButtons);
    connect(&network, &net::NetworkSession::changed, this, [this] {
        if (!m_network.guest())
            m_chat->clear();
    });
    connect(&network, &net::NetworkSession::heard, this, &RoomCard::refreshChat);
    connect(&settings, &Settings::changed, this, &RoomCard::refreshChat);
    translateWith(this, [this] {
        m_list->setAccessibleName(tr("Who is in the room"));
        m_chat->setAccessibleName(tr("Chat"));
        m_chat->setPlaceholderText(tr("Nobody has said anything yet."));
        m_remove->setText(tr("Remove…"));
        refreshButtons();
        refreshChat();
    });
}

const net::Member *RoomCard::chosenMember() const
{
    const QModelIndex index = m_list->currentIndex();
    const RoomRow *row = index.isValid() ? &m_model->at(index.row()) : nullptr;
    return row && row->member ? &*row->member : nullptr;
}

/// The empty one that is chosen, or else any for a spectator. Empty to stand up.
std::optional<int> RoomCard::placeToTake() const
{
    if (m_list->currentIndex().isValid() && !chosenMember())
        return m_model->at(m_list->currentIndex().row()).place;
    const net::Guest &guest = *m_network.guest();
    return guest.self().place ? std::nullopt : guest.lobby()->freePlace();
}

void RoomCard::refreshButtons()
{
    const net::Guest *guest = m_network.guest();
    if (!guest || !guest->lobby())
        return;
    const bool isInside = guest->stage() == net::Guest::Stage::Inside;
    const bool standsUp = guest->self().place && !placeToTake();
    m_sit->setText(standsUp ? tr("Watch Instead") : tr("Take the Seat"));
    m_sit->setEnabled(isInside && !guest->isGameUnderWay() && (standsUp || placeToTake()));
    const net::Member *chosen = chosenMember();
    m_remove->setVisible(guest->isOwner());
    m_remove->setEnabled(isInside && chosen && chosen->id != guest->self().id
                         && !(guest->isGameUnderWay() && chosen->place));
}

void RoomCard::refreshChat()
{
    QStringList lines;
    if (const net::Guest *guest = m_network.guest()) {
        for (const net::Remark &remark : guest->remarks())
            lines << NetworkText::remark(remark, m_settings->typedChat);
    }
    lines.removeAll(QString());
    m_chat->setPlainText(lines.join(u'\n'));
    m_chat->moveCursor(QTextCursor::End);
}

void RoomCard::changePlace()
{
    if (net::Guest *guest = m_network.guest())
        guest->ask(net::Sit{placeToTake()});
}

void RoomCard::removeChosen()
{
    const net::Member member = *chosenMember();
    m_list->setChosenRow(-1); // The next in the list is not to be chosen in their place.
    Dialog::confirm(
        window(), tr("Remove %1 from the room?").arg(member.name),
        tr("The invitation changes, so that they cannot come back with it. Everybody else stays."),
        tr("Remove"), [&network = m_network, id = member.id] {
            if (net::Guest *guest = network.guest())
                guest->ask(net::Remove{id, net::newCode(guest->ticket().code)});
        });
}

} // namespace lian
