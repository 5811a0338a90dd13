#pragma once

#include "play/LocalLink.h"
#include "storage/ScoreBook.h"
#include "ui/frame/Router.h"
#include "ui/kit/Picture.h"
#include "ui/link/Commands.h"

namespace lian {

namespace command {
inline constexpr Command journey{
    .name = "journey", .text = QT_TRANSLATE_NOOP("Command", "&Journey"), .key = "Ctrl+J"};
} // namespace command

/// `traveller` paints the player, who stands on the map where the journey has got to.
void addJourney(Router &router, ScoreBook &scores, const LocalLink &game, Settings &settings,
                const Picture::Paint &traveller);

} // namespace lian
