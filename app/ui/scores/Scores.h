#pragma once

#include "play/LocalLink.h"
#include "storage/ScoreBook.h"
#include "ui/frame/Router.h"

namespace lian {

void addScores(Router &router, const ScoreBook &scores, const LocalLink &link,
               const Settings &settings);

} // namespace lian
