#pragma once

#include "shell/Command.h"

#include <QAction>

namespace lian {

/// One QAction for each Command, with its text, icon and shortcuts. What an action does, and
/// whether it is enabled, comes from the bindings of the page in view, else from the window's.
class Actions : public QObject
{
    Q_OBJECT

public:
    /// The shortcuts work throughout `window`.
    explicit Actions(QWidget *window);

    QAction *operator[](Command command) const { return m_actions.at(command).action; }

    void setBindings(Bindings bindings);
    /// The text of a command, for a button elsewhere.
    static QString label(Command command);
    /// Brings every action up to date with its binding and with the language.
    void refresh();

private:
    struct Entry
    {
        QAction *action = nullptr;
        std::optional<std::pair<bool, std::optional<int>>> iconFor; ///< Whether on, and uses left.
    };

    std::map<Command, Entry> m_actions;
    Bindings m_bindings;
};

} // namespace lian
