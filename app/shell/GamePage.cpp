#include "shell/GamePage.h"

#include "shell/widgets/Dialog.h"

#include <QEvent>

namespace lian {

GamePage::GamePage(Services &services)
    : BoardPage(services)
{
    bind(Command::Pause,
         {.run = [this] { setPaused(status() == Status::Playing); },
          .isEnabled = [this] { return status() != Status::Over; },
          .isOn = [this] { return status() == Status::Paused; },
          .text = [this] { return status() == Status::Paused ? tr("Res&ume") : tr("&Pause"); }});
    bind(Command::PasteMoves, {}); // A slip of the finger must not lead away from the game.
}

void GamePage::play()
{
    if (isInProgress())
        setPaused(false);
    else
        startWithLastOptions();
    emit raised();
}

Message GamePage::pausedMessage()
{
    return {.title = tr("Paused"), .choices = {{tr("Resume"), [this] { setPaused(false); }}}};
}

void GamePage::afterAsking(std::function<void()> replace)
{
    if (!isInProgress()) {
        replace();
        return;
    }
    Dialog::confirm(window(), tr("Give up the game in progress?"),
                    tr("This game has not been finished, and will be discarded:") + u'\n'
                        + summary(),
                    tr("Discard Game"), std::move(replace));
}

bool GamePage::event(QEvent *event)
{
    // No clock runs behind a dialog.
    if (event->type() == QEvent::WindowBlocked && status() == Status::Playing) {
        m_isPausedForDialog = true;
        setPaused(true);
    } else if (event->type() == QEvent::WindowUnblocked) {
        if (std::exchange(m_isPausedForDialog, false) && isVisible())
            setPaused(false);
    }
    return BoardPage::event(event);
}

} // namespace lian
