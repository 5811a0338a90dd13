#pragma once

#include "ui/frame/Router.h"

namespace lian {

namespace command {

inline constexpr Command help{.name = "help",
                              .text = QT_TRANSLATE_NOOP("Command", "&How to Play"),
                              .standardKey = QKeySequence::HelpContents};
inline constexpr Command about{.name = "about",
                               .text = QT_TRANSLATE_NOOP("Command", "&About Lian")};

} // namespace command

void addHelp(Router &router, const Settings &settings);

} // namespace lian
