#pragma once

#include "ui/frame/Commands.h"

#include <QToolBar>

#include <vector>

namespace lian {

class CommandSet;

/// Home, then the tools of the page in view, and Mute and Quit at the far end.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBar(CommandSet &commands);

    /// With no tools the bar is hidden.
    void setTools(const CommandGroups &groups);

private:
    CommandSet &m_commands;
    CommandGroups m_groups;
    QAction *m_gap;
};

} // namespace lian
