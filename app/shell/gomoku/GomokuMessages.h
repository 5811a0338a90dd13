#pragma once

#include "play/GomokuController.h"
#include "shell/widgets/MessageCard.h"
#include "storage/Records.h"

#include <QCoreApplication>

namespace lian {

/// Works out what the Gomoku page says, and offers, at each moment of a game. The choices outlive
/// this object, and refer only to `game` and to copies of the functions.
struct GomokuMessages
{
    GomokuController &game;
    const Records &records;
    bool isFirstGame = false;
    bool awaitsSecondClick = false;
    std::optional<gomoku::Foul> declinedFoul;
    std::function<void()> playAgain; ///< Empty where that takes both players.
    std::function<void()> review;
    std::function<void(const GomokuOptions &)> playWith;

    Message current() const;

    Q_DECLARE_TR_FUNCTIONS(GomokuMessages)

private:
    Message result() const;
    Message failure() const;
    Message turn() const;
    QString prompt() const;
};

} // namespace lian
