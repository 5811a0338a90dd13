#pragma once

#include "storage/ScoreBook.h"
#include "ui/frame/Router.h"
#include "ui/link/Commands.h"

namespace lian {

namespace command {

inline constexpr Command journey{
    .name = "journey", .text = QT_TRANSLATE_NOOP("Command", "&Journey"), .key = "Ctrl+J"};

} // namespace command

void addJourney(Router &router, const ScoreBook &scores);

} // namespace lian
