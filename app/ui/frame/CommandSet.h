#pragma once

#include "ui/frame/Command.h"

#include <QAction>

namespace lian {

/// One QAction for each Command, with its text, icon and shortcuts. What an action does, and
/// whether it is enabled, comes from the bindings.
class CommandSet : public QObject
{
    Q_OBJECT

public:
    /// The shortcuts work throughout `window`.
    explicit CommandSet(QWidget *window);

    /// Made when it is first wanted.
    QAction *operator[](const Command &command);

    const Bindings &bindings() const { return m_bindings; }
    void setBindings(Bindings bindings);
    /// Brings every action up to date with its binding and with the language.
    void refresh();

signals:
    /// The commands that have no binding are now hidden, and the others shown.
    void rebound();

private:
    struct Entry
    {
        QAction *action = nullptr;
        std::optional<std::pair<bool, std::optional<int>>> iconFor; ///< Whether on, and uses left.
    };

    void refresh(const Command &command, Entry &entry);

    QWidget *m_window;
    std::map<Command, Entry> m_entries;
    Bindings m_bindings;
};

} // namespace lian
