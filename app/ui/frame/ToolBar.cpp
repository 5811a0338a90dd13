#include "ui/frame/ToolBar.h"

#include "ui/frame/CommandSet.h"

#include <QLayout>

namespace lian {

ToolBar::ToolBar(CommandSet &commands)
    : m_commands(commands)
{
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({26, 26});
    setContentsMargins(8, 0, 8, 0);

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addAction(commands[command::home]);
    m_gap = addWidget(gap);
    addAction(commands[command::mute]);
}

void ToolBar::setTools(const CommandGroups &groups)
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
        if (!group.empty())
            insertSeparator(m_gap);
        for (const Command &command : group)
            insertAction(m_gap, m_commands[command]);
    }
}

} // namespace lian
