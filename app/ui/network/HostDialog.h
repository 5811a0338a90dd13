#pragma once

#include "net/transport/Invitation.h"
#include "ui/network/TermsDialog.h"

class QLineEdit;
class QSpinBox;

namespace lian {

/// Chooses the game to host, and where.
class HostDialog : public TermsDialog
{
    Q_OBJECT

public:
    HostDialog(const Preferences &preferences, const QString &name, quint16 port, QWidget *parent);

    QString name() const;
    quint16 port() const;
    /// Empty for this computer.
    std::optional<net::Invitation> server() const;
    /// Chooses that one in place of this computer.
    void setServer(const net::Invitation &server);

private:
    void check();

    QLineEdit *m_name;
    QComboBox *m_where;
    QSpinBox *m_port;
    QLineEdit *m_server;
};

} // namespace lian
