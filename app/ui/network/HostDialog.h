#pragma once

#include "net/transport/Invitation.h"
#include "ui/network/TermsDialog.h"

class QLineEdit;
class QSpinBox;

namespace lian {

struct Hosting
{
    net::Terms terms;
    quint16 port = 0;
    std::optional<net::Invitation> server; ///< Empty for this computer.
};

/// Chooses the game to host, and where.
class HostDialog : public TermsDialog
{
    Q_OBJECT

public:
    HostDialog(const Preferences &preferences, const QString &name, const Hosting &choices,
               QWidget *parent);

    QString name() const;
    Hosting choices() const;

private:
    std::optional<net::Invitation> server() const;
    void check();

    QLineEdit *m_name;
    QComboBox *m_where;
    QSpinBox *m_port;
    QLineEdit *m_server;
};

} // namespace lian
