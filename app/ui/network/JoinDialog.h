#pragma once

#include "net/client/Discovery.h"
#include "net/transport/Invitation.h"
#include "profile/Environment.h"
#include "ui/kit/Dialog.h"

class QLineEdit;

namespace lian {

class ListView;

/// Chooses a host: one of those on the local network, a typed address or a pasted invitation.
class JoinDialog : public Dialog
{
    Q_OBJECT

public:
    JoinDialog(const Environment &environment, const QString &name, const QString &address,
               QWidget *parent);

    /// Precondition: the dialog was accepted.
    net::Invitation invitation() const;
    QString name() const;

private:
    void check();

    net::Lookout m_lookout;
    ListView *m_hosts;
    QLineEdit *m_address;
    QLineEdit *m_code;
    QLineEdit *m_name;
    QFormLayout *m_form = nullptr;
};

} // namespace lian
