#pragma once

#include "play/LevelEditor.h"
#include "ui/frame/Router.h"
#include "ui/link/Commands.h"

namespace lian {

namespace command {

inline constexpr Command editor{.name = "editor",
                                .text = QT_TRANSLATE_NOOP("Command", "&Level Editor")};

} // namespace command

/// A .link file goes into the editor if that is in view, and is played if not.
struct OpenLevel
{
    QString path;
};

void addEditor(Router &router, const std::function<LevelEditor &()> &editor,
               const Settings &settings);

} // namespace lian
