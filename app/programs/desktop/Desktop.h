#pragma once

#include "profile/Profile.h"
#include "storage/Roster.h"
#include "ui/frame/MainWindow.h"
#include "ui/network/NetworkFlow.h"

namespace lian {

/// One profile's window, with all its parts joined.
struct Desktop
{
    Desktop(Roster &roster, Settings &settings, Translator &translator, Environment environment);

    Profile profile;
    Sounds sounds;
    MainWindow window; ///< After the profile, so that the pages go first.
    NetworkFlow *network = nullptr;
};

} // namespace lian
