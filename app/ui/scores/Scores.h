#pragma once

#include "play/LocalLink.h"
#include "storage/ScoreBook.h"
#include "ui/frame/Router.h"

namespace lian {

namespace command {

inline constexpr Command scores{
    .name = "scores", .text = QT_TRANSLATE_NOOP("Command", "S&cores"), .glyph = Glyph::Trophy};

} // namespace command

void addScores(Router &router, const ScoreBook &scores, const LocalLink &link,
               const Settings &settings);

} // namespace lian
