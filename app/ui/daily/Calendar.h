#pragma once

#include "profile/Environment.h"
#include "storage/ScoreBook.h"
#include "ui/frame/Router.h"

namespace lian {

namespace command {
inline constexpr Command calendar{.name = "calendar",
                                  .text = QT_TRANSLATE_NOOP("Command", "Daily C&alendar…")};
} // namespace command

/// The days whose boards are cleared, and the way to any earlier one.
void addCalendar(Router &router, const ScoreBook &scores, const Settings &settings,
                 const Environment &environment);

} // namespace lian
