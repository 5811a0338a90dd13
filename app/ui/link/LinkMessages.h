#pragma once

#include "play/LocalLink.h"
#include "ui/frame/Router.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

/// Works out what the Link page says, and offers, while a game is played. The choices outlive this
/// object, and refer only to `router` and `game`.
struct LinkMessages
{
    Router &router;
    LocalLink &game;
    bool isFirstGame = false;
    Message own; ///< What the page would say by itself.

    Message current() const;

    Q_DECLARE_TR_FUNCTIONS(LinkMessages)

private:
    Message whileChoosing() const;
    Message stuck(const QString &title, const QString &text) const;
    Message lesson() const;
    QString tip() const;
    Choice choice(const QString &label, void (LocalLink::*slot)()) const;
};

} // namespace lian
