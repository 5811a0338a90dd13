#pragma once

#include "play/Status.h"
#include "shell/BoardPage.h"

namespace lian {

/// What the pages of both games do alike: pause when the player cannot see the board, and ask
/// before a game is thrown away.
class GamePage : public BoardPage
{
    Q_OBJECT

public:
    explicit GamePage(Services &services);

    /// There is a game that a new one would discard.
    virtual bool isInProgress() const = 0;
    /// In a line, the game that play() would continue or start.
    virtual QString summary() const = 0;

    /// Continues the game in progress, or starts one with the last options.
    void play();
    void suspend() override { setPaused(true); }

protected:
    virtual Status status() const = 0;
    virtual void setPaused(bool paused) = 0;
    virtual void startWithLastOptions() = 0;

    Message pausedMessage();
    /// Calls `replace` at once if nothing would be lost, and otherwise if the player agrees.
    void afterAsking(std::function<void()> replace);

    bool event(QEvent *event) override;

private:
    bool m_isPausedForDialog = false;
};

} // namespace lian
