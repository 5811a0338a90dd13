#pragma once

#include "net/protocol/Terms.h"
#include "storage/Settings.h"
#include "ui/kit/Dialog.h"

class QComboBox;

namespace lian {

/// Terms that follow the user's last choices for games at this computer.
net::Terms usualTerms(const Preferences &preferences, net::Contest contest);

/// Chooses what a room is to play.
class TermsDialog : public Dialog
{
    Q_OBJECT

public:
    /// It starts from `terms`, and for the other kinds of game from the preferences.
    TermsDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
                const Preferences &preferences, const net::Terms &terms);

    net::Terms terms() const;

protected:
    /// Rows may be inserted at its top.
    QFormLayout *form() const { return m_form; }

private:
    void showRowsOfGame();

    Preferences m_choices;
    net::Terms m_terms;
    QFormLayout *m_form;
    QComboBox *m_order;
    std::map<net::Contest, QList<QWidget *>> m_fields; ///< That only some games have.
};

} // namespace lian
