#include "ui/frame/GameFlow.h"

#include "ui/kit/Dialog.h"
#include "views/GridView.h"

#include <QEvent>

namespace lian {

GameFlow::GameFlow(Router &router, BoardPage *page)
    : QObject(&router)
    , m_router(router)
    , m_page(*page)
{
    const auto isPaused = [this] { return status() == Status::Paused; };
    const auto resume = [this] { setPaused(false); };
    page->bind(command::pause, {.run = [this] { setPaused(status() == Status::Playing); },
                                .isEnabled = [this] { return status() != Status::Over; },
                                .isOn = isPaused,
                                .text = [=] { return isPaused() ? tr("Res&ume") : tr("&Pause"); }});
    page->bind(command::pasteMoves, {}); // Disabled, so a stray Paste cannot leave the game.
    page->amendMessages([=, this](Message message) {
        return isPaused() ? Message{.title = tr("Paused"), .choices = {{tr("Resume"), resume}}}
                          : amend(std::move(message));
    });
    page->installEventFilter(this);
    connect(page, &Page::suspended, this, [this] { setPaused(true); });
    connect(page->board(), &GridView::veilActivated, this, resume);
    router.adopt(page);
}

void GameFlow::play()
{
    if (isInProgress())
        setPaused(false);
    else
        startWithLastOptions();
    m_router.showPage(m_page);
}

void GameFlow::afterAsking(std::function<void()> replace)
{
    if (isInProgress())
        askToDiscard(summary(), std::move(replace));
    else
        replace();
}

void GameFlow::askToDiscard(const QString &game, std::function<void()> replace)
{
    Dialog::confirm(m_router.window(), tr("Give up the game in progress?"),
                    tr("This game has not been finished, and will be discarded:") + u'\n' + game,
                    tr("Discard Game"), std::move(replace));
}

/// No clock runs behind a dialog.
bool GameFlow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::WindowBlocked && status() == Status::Playing) {
        m_isPausedForDialog = true;
        setPaused(true);
    } else if (event->type() == QEvent::WindowUnblocked) {
        if (std::exchange(m_isPausedForDialog, false) && m_page.isVisible())
            setPaused(false);
    }
    return false;
}

} // namespace lian
