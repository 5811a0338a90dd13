#include "shell/ToolBar.h"

#include "shell/Actions.h"

#include <QLayout>

namespace lian {

ToolBar::ToolBar(const Actions &actions)
    : m_actions(actions)
{
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({26, 26});
    setContentsMargins(8, 0, 8, 0);

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addAction(actions[Command::Home]);
    m_gap = addWidget(gap);
    addActions({actions[Command::Mute], actions[Command::Quit]});
}

void ToolBar::setTools(const std::vector<std::vector<Command>> &groups)
{
    setHidden(groups.empty());
    if (std::exchange(m_groups, groups) == groups)
        return;
    for (QAction *old : actions().sliced(1, actions().indexOf(m_gap) - 1)) {
        removeAction(old);
        if (old->isSeparator())
            delete old;
    }
    for (const std::vector<Command> &group : groups) {
        insertSeparator(m_gap);
        for (const Command command : group)
            insertAction(m_gap, m_actions[command]);
    }
}

} // namespace lian
