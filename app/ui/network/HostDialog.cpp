#include "ui/network/HostDialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace lian {

HostDialog::HostDialog(const Preferences &preferences, const QString &name, const Hosting &choices,
                       QWidget *parent)
    : TermsDialog(parent, tr("Host a Game"), tr("Host"), preferences, choices.terms)
    , m_name(new QLineEdit(name))
    , m_where(new QComboBox)
    , m_port(new QSpinBox)
    , m_server(new QLineEdit(choices.server ? choices.server->toString() : preferences.server))
{
    m_name->setMaxLength(net::maxNameLength);
    m_where->addItems({tr("On this computer"), tr("On a server")});
    m_where->setCurrentIndex(choices.server ? 1 : 0);
    m_where->setAccessibleName(tr("Room"));
    m_port->setRange(std::min<int>(choices.port, 1024), 65535);
    m_port->setValue(choices.port);
    m_port->setPrefix(tr("Port") + u' ');
    m_port->setAccessibleName(tr("Port"));
    m_server->setMaxLength(1000);
    m_server->setCursorPosition(0);
    m_server->setPlaceholderText(tr("The server's address"));
    m_server->setAccessibleName(m_server->placeholderText());

    auto *row = new QHBoxLayout;
    row->addWidget(m_where);
    row->addWidget(m_port, 1);
    row->addWidget(m_server, 1);
    form()->insertRow(0, tr("Your name"), m_name);
    form()->insertRow(1, tr("Room"), row);
    m_name->setFocus();
    connect(m_where, &QComboBox::currentIndexChanged, this, &HostDialog::check);
    connect(m_server, &QLineEdit::textChanged, this, &HostDialog::check);
    check();
}

QString HostDialog::name() const
{
    return m_name->text();
}

Hosting HostDialog::choices() const
{
    return {terms(), static_cast<quint16>(m_port->value()), server()};
}

std::optional<net::Invitation> HostDialog::server() const
{
    const auto given =
        m_where->currentIndex() == 1 ? net::Invitation::parse(m_server->text()) : std::nullopt;
    // An invitation to a room on a server names that server too.
    if (!given || (given->room.isEmpty() && !given->code.isEmpty()))
        return std::nullopt;
    return net::Invitation{
        .address = given->address, .fingerprint = given->fingerprint, .isServer = true};
}

void HostDialog::check()
{
    const bool isHere = m_where->currentIndex() == 0;
    m_port->setVisible(isHere);
    m_server->setHidden(isHere);
    if (isHere || server())
        setNote({});
    else
        setObjection(tr("Paste the server's whole address, from lian:// to its end. Whoever runs "
                        "it has that."));
}

} // namespace lian
