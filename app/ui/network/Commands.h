#pragma once

#include "ui/frame/Commands.h"

namespace lian {

namespace command {

inline constexpr Command hostGame{.name = "hostGame",
                                  .text = QT_TRANSLATE_NOOP("Command", "&Host Game…")};
inline constexpr Command joinGame{.name = "joinGame",
                                  .text = QT_TRANSLATE_NOOP("Command", "&Join Game…")};
inline constexpr Command resumeGame{.name = "resumeGame",
                                    .text = QT_TRANSLATE_NOOP("Command", "Resume")};
inline constexpr Command discardGame{.name = "discardGame",
                                     .text = QT_TRANSLATE_NOOP("Command", "Discard")};

} // namespace command

} // namespace lian
