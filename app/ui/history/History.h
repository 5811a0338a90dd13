#pragma once

#include "storage/GameArchive.h"
#include "ui/frame/Router.h"

namespace lian {

namespace command {

inline constexpr Command history{.name = "history",
                                 .text = QT_TRANSLATE_NOOP("Command", "Game &History…")};

} // namespace command

/// Lists the finished Gomoku games, to pick one for a review.
void addHistory(Router &router, GameArchive &archive);

} // namespace lian
