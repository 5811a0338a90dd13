#pragma once

#include "play/LocalLink.h"
#include "storage/HighScores.h"
#include "ui/frame/Router.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

/// Works out what the Link page says, and offers, at each moment of a game. The choices outlive
/// this object, and refer only to `router`, `game` and a copy of `playAgain`.
struct LinkMessages
{
    Router &router;
    LocalLink &game;
    const HighScores &scores;
    bool isFirstGame = false;
    std::function<void()> playAgain;
    Message refusal; ///< What the page says of the last click, if it was refused.

    Message current() const;

    Q_DECLARE_TR_FUNCTIONS(LinkMessages)

private:
    Message result() const;
    Message victory() const;
    Message stuck(const QString &title, const QString &text) const;
    Message duringPlay() const;
    QString tip() const;
    template <typename Request>
    Choice way(const QString &label, Request request) const
    {
        return {label, [&router = router, request] { router.open(request); }};
    }
    Choice choice(const QString &label, void (LocalLink::*slot)()) const;
};

} // namespace lian
