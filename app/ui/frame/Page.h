#pragma once

#include "storage/Settings.h"
#include "ui/frame/Commands.h"

#include <QWidget>

namespace lian {

class Router;

/// One screen of the window.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// Showing a page of either game makes that the one that New Game, Scores and Help start with.
    explicit Page(Router &router, std::optional<GameKind> game = {});

    std::optional<GameKind> game() const { return m_game; }
    /// For the window's title bar.
    virtual QString title() const = 0;
    /// The commands on the toolbar. With none there is no toolbar.
    virtual CommandGroups tools() const { return {}; }
    const Bindings &bindings() const { return m_bindings; }
    /// While the page is in view, this comes before the window's binding.
    void bind(const Command &command, Binding binding);
    template <typename Document>
    void bindUndo(Document &document)
    {
        const auto call = [&document](auto member) { return std::bind_front(member, &document); };
        bind(command::undo, {.run = call(&Document::undo),
                             .isEnabled = call(&Document::canUndo),
                             .object = call(&Document::undoText)});
        bind(command::redo, {.run = call(&Document::redo),
                             .isEnabled = call(&Document::canRedo),
                             .object = call(&Document::redoText)});
    }
    /// While it does not, all its commands are disabled.
    virtual bool takesInput() const { return true; }

    /// Calls refresh() if the page is in view.
    void refreshIfShown();

signals:
    /// The title, or the state of a binding, may have changed.
    void changed();
    /// It is going out of sight, or the program may be about to end: time to save and to pause.
    void suspended();
    /// It is in view again. A game stays paused until the player goes on; the engine need not.
    void resumed();

protected:
    Router &router() const { return m_router; }
    /// Sets the page's texts and pictures from the state. It is called when the page is shown, and
    /// when the language or the settings change while it is.
    virtual void refresh() = 0;

    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    Router &m_router;
    std::optional<GameKind> m_game;
    Bindings m_bindings;
};

} // namespace lian
