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
    , m_address(new QLineEdit(address))
    , m_code(new QLineEdit)
    , m_name(new QLineEdit(name))
{
    m_hosts->setAccessibleName(tr("Games on your network"));
    m_hosts->setEmptyText(tr("Looking for games on your network…"));
    m_hosts->setChosenRow(-1);
    body()->addWidget(m_hosts->onCard(), 1);

    m_address->setMaxLength(300);
    m_code->setMaxLength(net::maxSecretLength);
    m_name->setMaxLength(net::maxNameLength);
    QFormLayout *form = addForm();
    form->addRow(tr("Address"), m_address);
    form->addRow(tr("Join code"), m_code);
    form->addRow(tr("Your name"), m_name);

    connect(m_hosts, &ListView::rowChosen, this, [this](int row) {
        m_address->setText(m_lookout.sightings()[row].address.toString());
        m_code->setFocus();
    });
    for (const QLineEdit *field : {m_address, m_code})
        connect(field, &QLineEdit::textChanged, this, &JoinDialog::check);
    (address.isEmpty() ? m_address : m_code)->setFocus();
    resize(520, 480);
    check();
}

net::Address JoinDialog::address() const
{
    return *net::Address::parse(m_address->text());
}

QString JoinDialog::code() const
{
    return m_code->text();
}

QString JoinDialog::name() const
{
    return m_name->text();
}

void JoinDialog::check()
{
    const bool isAddress = net::Address::parse(m_address->text()).has_value();
    if (!isAddress && !m_address->text().trimmed().isEmpty()) {
        setObjection(tr("That is not an address. It looks like 192.168.1.20, my-computer:47815 or "
                        "[fd00::2]:47815."));
        return;
    }
    setNote(tr("Pick a game or type its address, and then the code from the host's screen."));
    setAcceptable(isAddress && !code().trimmed().isEmpty());
}

} // namespace lian
