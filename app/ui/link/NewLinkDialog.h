#pragma once

#include "storage/LinkOptions.h"
#include "ui/kit/Dialog.h"

class QSpinBox;

namespace lian {

/// Chooses a way to play Link, and its options.
class NewLinkDialog : public Dialog
{
    Q_OBJECT

public:
    /// In a line, the unfinished game of that style. Empty if there is none.
    using Unfinished = std::function<QString(LinkStyle)>;

    NewLinkDialog(const LinkOptions &options, bool isGentle, Unfinished unfinished,
                  QWidget *parent);

    const LinkOptions &options() const { return m_options; }

signals:
    /// In place of accepted(): the player would rather go on with that game.
    void continued(lian::LinkStyle style);

private:
    QFormLayout *addPage();
    void addClassicPage();
    QWidget *newNumberGrid();
    void refresh();
    void refreshClassic();
    QString battleNote() const;

    LinkOptions m_options;
    bool m_isGentle;
    Unfinished m_unfinished;
    QList<QWidget *> m_pages; ///< By style.
    QPushButton *m_continue;
    QWidget *m_pace = nullptr;
    QWidget *m_numbers = nullptr; ///< Of a custom game.
    QSpinBox *m_seconds = nullptr;
};

} // namespace lian
