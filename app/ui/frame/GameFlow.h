#pragma once

#include "play/Status.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/Router.h"

namespace lian {

/// The ways into a game at this computer, and what both games do alike there: pause when the
/// player cannot see the board, and ask before a game is thrown away. The router owns it.
class GameFlow : public QObject
{
    Q_OBJECT

public:
    /// There is a game that a new one would discard.
    virtual bool isInProgress() const = 0;
    /// In a line, the game that play() would continue or start.
    virtual QString summary() const = 0;

    /// Continues the game in progress, or starts one with the last options.
    virtual void play();
    /// With the last options, once the player has agreed to give up a game in progress.
    void startAnew()
    {
        afterAsking([this] { startWithLastOptions(); });
    }

protected:
    GameFlow(Router &router, BoardPage *page);

    virtual Status status() const = 0;
    virtual void setPaused(bool paused) = 0;
    virtual void startWithLastOptions() = 0;
    /// Adds to what the page itself would say. Not asked during a pause.
    virtual Message amend(Message message) = 0;

    /// Calls `replace` at once if nothing would be lost, and otherwise if the player agrees.
    void afterAsking(std::function<void()> replace);
    void askToDiscard(const QString &game, std::function<void()> replace);
    bool eventFilter(QObject *watched, QEvent *event) override;

    Router &m_router;
    BoardPage &m_page;

private:
    bool m_isPausedForDialog = false;
};

} // namespace lian
