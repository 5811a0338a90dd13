#pragma once

#include "storage/LinkOptions.h"
#include "ui/kit/Dialog.h"

class QSpinBox;

namespace lian {

/// Chooses the options of a classic game of Link.
class NewLinkDialog : public Dialog
{
    Q_OBJECT

public:
    NewLinkDialog(const LinkOptions &options, bool isGentle, QWidget *parent);

    const LinkOptions &options() const { return m_options; }

private:
    void addNumberGrid();
    void onNumberEdited();
    void refresh();

    LinkOptions m_options;
    bool m_isGentle;
    QWidget *m_pace = nullptr;
    link::Setup m_shown; ///< The numbers in the boxes. Changing one makes the game a custom one.
    std::vector<std::pair<QSpinBox *, const int *>> m_boxes;
    QSpinBox *m_seconds = nullptr;
    QWidget *m_difficulty = nullptr;
};

} // namespace lian
