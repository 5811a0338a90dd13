#pragma once

#include "net/room/SavedRoom.h"
#include "storage/Settings.h"
#include "ui/kit/Dialog.h"

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace lian {

/// Terms that follow the user's last choices for games at this computer.
net::Terms usualTerms(const Preferences &preferences, net::Contest contest);

/// Chooses the game to host.
class HostDialog : public Dialog
{
    Q_OBJECT

public:
    HostDialog(const Preferences &preferences, const QString &name, quint16 port, QWidget *parent);

    net::SavedRoom room() const;

private:
    void refresh();

    Preferences m_choices;
    net::Terms m_terms;
    int m_port;
    QFormLayout *m_form;
    QLineEdit *m_name;
    QComboBox *m_order;
    int m_firstGomokuRow = 0;
    int m_firstLinkRow = 0;
};

} // namespace lian
