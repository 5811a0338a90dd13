#pragma once

#include "storage/Roster.h"
#include "ui/frame/Router.h"

namespace lian {

namespace command {
inline constexpr Command profiles{.name = "profiles",
                                  .text = QT_TRANSLATE_NOOP("Command", "P&layers…")};
} // namespace command

/// What a profile is called, also before it has been given a name.
QString nameOf(const ProfileCard &card);

/// Choosing, adding and deleting profiles. It changes only the roster, which others follow.
void addProfiles(Router &router, Roster &roster, Settings &settings);

} // namespace lian
