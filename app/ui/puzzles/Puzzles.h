#pragma once

#include "study/DrillController.h"
#include "study/PuzzleBook.h"
#include "ui/frame/Router.h"
#include "ui/sound/Sounds.h"

namespace lian {

namespace command {

inline constexpr Command puzzles{.name = "puzzles",
                                 .text = QT_TRANSLATE_NOOP("Command", "Pu&zzles")};
inline constexpr Command previousExercise{.name = "previousExercise",
                                          .text = QT_TRANSLATE_NOOP("Command", "Previous"),
                                          .glyph = Glyph::Back,
                                          .standardKey = QKeySequence::Back};
inline constexpr Command nextExercise{.name = "nextExercise",
                                      .text = QT_TRANSLATE_NOOP("Command", "Next"),
                                      .glyph = Glyph::Forward,
                                      .standardKey = QKeySequence::Forward};

} // namespace command

void addPuzzles(Router &router, DrillController &drill, const PuzzleBook &puzzles,
                const Settings &settings, Sounds &sounds);

} // namespace lian
