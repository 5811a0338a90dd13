#pragma once

#include "profile/Profile.h"
#include "ui/frame/MainWindow.h"
#include "ui/network/NetworkFlow.h"

namespace lian {

/// The application with all its parts joined, for main() and for the tests of the window.
struct Desktop
{
    Desktop(Settings &settings, Translator &translator, Environment environment);

    Profile profile;
    Sounds sounds;
    MainWindow window; ///< After the profile, so that the pages go first.
    NetworkFlow *network = nullptr;
};

} // namespace lian
