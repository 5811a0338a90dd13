#include "ui/network/JoinDialog.h"

#include "models/ListModel.h"
#include "ui/kit/ListView.h"
#include "ui/network/NetworkText.h"

#include <QFormLayout>
#include <QLineEdit>

namespace lian {

class HostsModel final : public ListModel<net::Lookout::Sighting>
{
public:
    explicit HostsModel(const net::Lookout &lookout)
        : m_lookout(lookout)
    {
        follow(lookout, &net::Lookout::changed);
    }

private:
    std::vector<net::Lookout::Sighting> read() const override
    {
        return {m_lookout.sightings().begin(), m_lookout.sightings().end()};
    }
    QStringList headings() const override
    {
        return {JoinDialog::tr("Player"), JoinDialog::tr("Game"), JoinDialog::tr("Address")};
    }

    QStringList texts(const net::Lookout::Sighting &host, int) const override
    {
        return {host.name, NetworkText::name(host.contest), host.address.toString()};
    }

    const net::Lookout &m_lookout;
};

JoinDialog::JoinDialog(const Environment &environment, const QString &name, const QString &address,
                       QWidget *parent)
    : Dialog(parent, tr("Join a Game"), tr("Join"))
    , m_lookout(QHostAddress(environment.bindAddress), environment.now)
    , m_hosts(new ListView(new HostsModel(m_lookout)))
    , m_address(new QLineEdit)
    , m_code(new QLineEdit)
    , m_name(new QLineEdit(name))
{
    m_hosts->setAccessibleName(tr("Games on your network"));
    m_hosts->setEmptyText(tr("Looking for games on your network…"));
    m_hosts->setChosenRow(-1);
    body()->addWidget(m_hosts->onCard(), 1);

    m_address->setMaxLength(1000);
    m_code->setMaxLength(net::maxSecretLength);
    m_name->setMaxLength(net::maxNameLength);
    m_form = addForm();
    m_form->addRow(tr("Address"), m_address);
    m_form->addRow(tr("Join code"), m_code);
    m_form->addRow(tr("Your name"), m_name);

    connect(m_hosts, &ListView::rowChosen, this, [this](int row) {
        m_address->setText(m_lookout.sightings()[row].address.toString());
        m_code->setFocus();
    });
    for (const QLineEdit *field : {m_address, m_code})
        connect(field, &QLineEdit::textChanged, this, &JoinDialog::check);
    m_address->setText(address);
    m_address->setCursorPosition(0);
    resize(520, 480);
    check();
    (address.isEmpty() ? m_address : m_code->isHidden() ? m_name : m_code)->setFocus();
}

net::Invitation JoinDialog::invitation() const
{
    net::Invitation invitation = *net::Invitation::parse(m_address->text());
    if (invitation.code.isEmpty())
        invitation.code = m_code->text();
    return invitation;
}

QString JoinDialog::name() const
{
    return m_name->text();
}

void JoinDialog::check()
{
    const QString text = m_address->text();
    const std::optional<net::Invitation> given = net::Invitation::parse(text);
    const bool isLink = text.contains("lian://", Qt::CaseInsensitive);
    m_form->setRowVisible(m_code, !given || given->code.isEmpty());
    if (given && given->isServer) {
        setObjection(tr(
            "That is a server's address, and names no room. To make one there, choose Host Game."));
    } else if (given && !given->code.isEmpty()) {
        setNote((given->room.isEmpty()
                     ? tr("This invitation leads to a game on the computer at %1.")
                     : tr("This invitation leads to a private room on the server %1."))
                    .arg(given->address.toString()));
    } else if (!given && isLink) {
        setObjection(tr("That is not a whole invitation. Copy it again, from lian:// to its end."));
    } else if (!given && !text.trimmed().isEmpty()) {
        setObjection(tr("That is not an address. It looks like 192.168.1.20, my-computer:47815 or "
                        "[fd00::2]:47815."));
    } else {
        setNote(
            tr("Paste an invitation. Or pick a game or type its address, and then the code from "
               "the host's screen."));
        setAcceptable(given && !m_code->text().trimmed().isEmpty());
    }
}

} // namespace lian
