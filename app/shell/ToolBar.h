#pragma once

#include "shell/Command.h"

#include <QToolBar>

#include <vector>

namespace lian {

class Actions;

/// Home, then the tools of the page in view, and Mute and Quit at the far end.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBar(const Actions &actions);

    /// With no tools the bar is hidden.
    void setTools(const std::vector<std::vector<Command>> &groups);

private:
    const Actions &m_actions;
    std::vector<std::vector<Command>> m_groups;
    QAction *m_gap;
};

} // namespace lian
