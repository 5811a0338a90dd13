#pragma once

#include "ui/kit/Choice.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QVBoxLayout;

namespace lian {

/// A dialog with a heading, a body and buttons. It is modal to its window, is shown with open()
/// and deletes itself, so no event loop is ever nested in another.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    /// Without an `acceptLabel` the only button is Close.
    Dialog(QWidget *parent, const QString &heading, const QString &acceptLabel = {});

    QVBoxLayout *body() const { return m_body; }
    QDialogButtonBox *buttons() const { return m_buttons; }
    /// Adds a form to the body.
    QFormLayout *addForm();

    void setAcceptable(bool acceptable);
    /// A quiet line under the body. The dialog can be accepted.
    void setNote(const QString &note);
    /// In the note's place, why the dialog cannot be accepted.
    void setObjection(const QString &reason);

    void open() override;

    /// Asks before something that cannot be undone. Cancel is the default.
    static Dialog *confirm(QWidget *parent, const QString &question, const QString &consequence,
                           const QString &acceptLabel, std::function<void()> onAccepted);
    /// Offers several ways on, and Cancel. The first is the default, so it must lose nothing.
    static void ask(QWidget *parent, const QString &question, const QString &situation,
                    const std::vector<Choice> &choices);

protected:
    /// One that grows keeps its middle, and stays on the screen.
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    static Dialog *newQuestion(QWidget *parent, const QString &question, const QString &text,
                               const Choice &accept);

    QVBoxLayout *m_body;
    QLabel *m_note;
    QDialogButtonBox *m_buttons;
};

} // namespace lian
