#pragma once

#include "net/Discovery.h"
#include "shell/widgets/Dialog.h"

class QLineEdit;

namespace lian {

struct Environment;
class Table;

/// Chooses a host: one of those on the local network, or a typed address.
class JoinDialog : public Dialog
{
    Q_OBJECT

public:
    JoinDialog(const Environment &environment, const QString &name, const QString &address,
               QWidget *parent);

    /// Precondition: the dialog was accepted.
    net::Address address() const;
    QString code() const;
    QString name() const;

private:
    void listHosts();
    void check();

    net::Lookout m_lookout;
    Table *m_hosts;
    QLineEdit *m_address;
    QLineEdit *m_code;
    QLineEdit *m_name;
};

} // namespace lian
