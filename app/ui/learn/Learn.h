#pragma once

#include "profile/Profile.h"
#include "ui/frame/Router.h"
#include "ui/sound/Sounds.h"

namespace lian {

namespace command {

inline constexpr Command learn{.name = "learn",
                               .text = QT_TRANSLATE_NOOP("Command", "&Learn"),
                               .glyph = Glyph::Book,
                               .key = "Ctrl+4"};
inline constexpr Command puzzles{.name = "puzzles",
                                 .text = QT_TRANSLATE_NOOP("Command", "Pu&zzles")};
inline constexpr Command openProblems{.name = "openProblems",
                                      .text = QT_TRANSLATE_NOOP("Command", "&Open Problems…"),
                                      .shortText = QT_TRANSLATE_NOOP("Command", "Open File"),
                                      .glyph = Glyph::Open};
inline constexpr Command previousExercise{.name = "previousExercise",
                                          .text = QT_TRANSLATE_NOOP("Command", "Previous"),
                                          .glyph = Glyph::Back,
                                          .standardKey = QKeySequence::Back};
inline constexpr Command nextExercise{.name = "nextExercise",
                                      .text = QT_TRANSLATE_NOOP("Command", "Next"),
                                      .glyph = Glyph::Forward,
                                      .standardKey = QKeySequence::Forward};

} // namespace command

/// Opens the user's own problems as a drill.
struct OpenProblems
{
    QString path;
};

/// Also handles requests to open a Drill.
void addLearning(Router &router, Profile &profile, Sounds &sounds);

} // namespace lian
