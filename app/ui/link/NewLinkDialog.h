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
    void addNumberGrid(QFormLayout *form);
    void onNumberEdited();
    void refresh();
    void refreshClassic();
    QString battleNote() const;

    LinkOptions m_options;
    bool m_isGentle;
    Unfinished m_unfinished;
    QList<QWidget *> m_pages; ///< By style.
    QPushButton *m_continue;
    QWidget *m_pace = nullptr;
    link::Setup m_shown; ///< The numbers in the boxes. Changing one makes the game a custom one.
    std::vector<std::pair<QSpinBox *, const int *>> m_boxes;
    QSpinBox *m_seconds = nullptr;
    QWidget *m_difficulty = nullptr;
};

} // namespace lian
