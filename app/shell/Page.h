#pragma once

#include "shell/Command.h"

#include <QWidget>

#include <vector>

namespace lian {

struct Services;

/// One screen of the window.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Services &services);

    /// For the window's title bar.
    virtual QString title() const = 0;
    /// The commands on the toolbar, in groups. With none there is no toolbar.
    virtual std::vector<std::vector<Command>> tools() const = 0;
    const Bindings &bindings() const { return m_bindings; }

    /// While it does not, all its commands are disabled.
    virtual bool takesInput() const { return true; }

    /// The page is going out of sight, or the program may be about to end. It saves what it has.
    virtual void suspend() {}
    /// It is in view again. A game stays paused until the player goes on; the engine need not.
    virtual void resume() {}

signals:
    /// The title, or the state of a binding, may have changed.
    void changed();
    /// Asks to be the page in view.
    void raised();
    /// Asks the window to run one of its own commands.
    void requested(lian::Command command);
    /// A translated sentence for the notice bar.
    void trouble(const QString &notice);
    /// The file has been opened or saved.
    void fileUsed(const QString &path);

protected:
    Services &services() const { return m_services; }
    void bind(Command command, Binding binding);

    /// Sets every text and picture from the current state. It is called when the page is shown,
    /// and when the language, the settings or the records change while it is.
    virtual void refresh() = 0;
    /// Calls refresh() if the page is in view.
    void refreshIfShown();

    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    Services &m_services;
    Bindings m_bindings;
};

} // namespace lian
