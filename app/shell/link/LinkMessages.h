#pragma once

#include "play/LinkController.h"
#include "shell/Command.h"
#include "shell/widgets/MessageCard.h"
#include "storage/Records.h"

#include <QCoreApplication>

namespace lian {

/// Works out what the Link page says, and offers, at each moment of a game. The choices outlive
/// this object, and refer only to `game` and to copies of the functions.
struct LinkMessages
{
    LinkController &game;
    const Records &records;
    bool isFirstGame = false;
    bool wasRefused = false;
    std::function<void()> playAgain;
    std::function<void(int level)> playLevel;
    std::function<void(Command)> request;

    Message current() const;

    Q_DECLARE_TR_FUNCTIONS(LinkMessages)

private:
    Message result() const;
    Message victory() const;
    Message stuck(const QString &title, const QString &text) const;
    Message duringPlay() const;
    QString tip() const;
    Choice choice(const QString &label, void (LinkController::*slot)()) const;
};

} // namespace lian
