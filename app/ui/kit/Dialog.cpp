#include "ui/kit/Dialog.h"

#include "ui/kit/Controls.h"
#include "ui/kit/TabOrder.h"
#include "ui/kit/look/Style.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QResizeEvent>
#include <QScreen>
#include <QVBoxLayout>

#include <span>

namespace lian {

Dialog::Dialog(QWidget *parent, const QString &heading, const QString &acceptLabel)
    : QDialog(parent)
    , m_body(new QVBoxLayout)
    , m_note(newLabel(TextStyle::Quiet))
    , m_buttons(new QDialogButtonBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(heading);
    setMinimumWidth(400);
    if (acceptLabel.isEmpty()) {
        m_buttons->setStandardButtons(QDialogButtonBox::Close);
    } else {
        m_buttons->setStandardButtons(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_buttons->button(QDialogButtonBox::Ok)->setText(acceptLabel);
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(newLabel(TextStyle::Heading, heading));
    m_body->setSpacing(10);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_note);
    m_note->setMinimumHeight(2 * m_note->fontMetrics().lineSpacing() + 4);
    m_note->setAlignment(Qt::AlignTop);
    m_note->hide();
}

void Dialog::open()
{
    // QFormLayout aligns a label with the top of a tall field, so give it the field's height.
    for (QLabel *label : findChildren<QLabel *>()) {
        QWidget *field = label->buddy();
        if (field || (label->parent() == this && !label->wordWrap()))
            label->setFixedHeight(Style::controlHeight);
        // Qt names a field after its label only if the two are siblings.
        while (field && field->focusProxy())
            field = field->focusProxy();
        if (field && field->accessibleName().isEmpty() && !qobject_cast<QAbstractButton *>(field))
            field->setAccessibleName(label->text());
    }
    layout()->addWidget(m_buttons); // Only now, so that Tab reaches the body first.
    QDialog::open();
}

void Dialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    if (!isVisible() || layout()->sizeConstraint() != QLayout::SetFixedSize)
        return;
    const QRect room = screen()->availableGeometry();
    const QSize whole = size() + (frameSize() - geometry().size());
    const int left = x() - (width() - event->oldSize().width()) / 2;
    move(std::max(room.left(), std::min(left, room.left() + room.width() - whole.width())),
         std::max(room.top(), std::min(y(), room.top() + room.height() - whole.height())));
}

bool Dialog::focusNextPrevChild(bool next)
{
    return focusNextTabStop(*this, next);
}

void Dialog::setAcceptable(bool acceptable)
{
    if (QPushButton *accept = m_buttons->button(QDialogButtonBox::Ok))
        accept->setEnabled(acceptable);
}

QFormLayout *Dialog::addForm()
{
    auto *form = new QFormLayout;
    form->setVerticalSpacing(7);
    m_body->addLayout(form);
    return form;
}

void Dialog::setNote(const QString &note)
{
    m_note->setText(note);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->show();
    setAcceptable(true);
}

void Dialog::setObjection(const QString &reason)
{
    setNote(reason);
    m_note->setForegroundRole(QPalette::BrightText);
    setAcceptable(false);
}

Dialog *Dialog::newQuestion(QWidget *parent, const QString &question, const QString &text,
                            const Choice &accept)
{
    auto *dialog = new Dialog(parent, question, accept.label);
    dialog->body()->addWidget(newLabel(TextStyle::Body, text));
    dialog->setAccessibleDescription(text);
    connect(dialog, &QDialog::accepted, parent, accept.run);
    return dialog;
}

void Dialog::ask(QWidget *parent, const QString &question, const QString &situation,
                 const std::vector<Choice> &choices)
{
    Dialog *dialog = newQuestion(parent, question, situation, choices.front());
    for (const Choice &choice : std::span(choices).subspan(1)) {
        QPushButton *button =
            dialog->buttons()->addButton(choice.label, QDialogButtonBox::DestructiveRole);
        connect(button, &QPushButton::clicked, parent, [dialog, run = choice.run] {
            dialog->reject();
            run();
        });
    }
    dialog->open();

    QPushButton *first = dialog->buttons()->button(QDialogButtonBox::Ok);
    first->setDefault(true);
    first->setFocus();
}

Dialog *Dialog::confirm(QWidget *parent, const QString &question, const QString &consequence,
                        const QString &acceptLabel, std::function<void()> onAccepted)
{
    Dialog *dialog =
        newQuestion(parent, question, consequence, {acceptLabel, std::move(onAccepted)});
    dialog->open();
    QPushButton *cancel = dialog->buttons()->button(QDialogButtonBox::Cancel);
    cancel->setDefault(true);
    cancel->setFocus();
    return dialog;
}

} // namespace lian
