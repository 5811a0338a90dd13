#pragma once

#include "study/AnalysisController.h"
#include "ui/frame/Router.h"
#include "ui/gomoku/Commands.h"
#include "ui/sound/Sounds.h"

namespace lian {

namespace command {

inline constexpr Command analysis{
    .name = "analysis", .text = QT_TRANSLATE_NOOP("Command", "Analysis &Board"), .key = "Ctrl+3"};
inline constexpr Command first{.name = "first",
                               .text = QT_TRANSLATE_NOOP("Command", "&First Move"),
                               .glyph = Glyph::First,
                               .key = "Home"};
inline constexpr Command back{.name = "back",
                              .text = QT_TRANSLATE_NOOP("Command", "Pre&vious Move"),
                              .glyph = Glyph::Back,
                              .key = "Left",
                              .repeats = true};
inline constexpr Command forward{.name = "forward",
                                 .text = QT_TRANSLATE_NOOP("Command", "&Next Move"),
                                 .glyph = Glyph::Forward,
                                 .key = "Right",
                                 .repeats = true};
inline constexpr Command last{.name = "last",
                              .text = QT_TRANSLATE_NOOP("Command", "&Last Move"),
                              .glyph = Glyph::Last,
                              .key = "End"};
inline constexpr Command previousVariation{.name = "previousVariation",
                                           .text =
                                               QT_TRANSLATE_NOOP("Command", "Previous Variation"),
                                           .key = "Up"};
inline constexpr Command nextVariation{
    .name = "nextVariation", .text = QT_TRANSLATE_NOOP("Command", "Next Variation"), .key = "Down"};
inline constexpr Command promote{.name = "promote",
                                 .text = QT_TRANSLATE_NOOP("Command", "Make &Main Line")};
inline constexpr Command deleteMove{
    .name = "deleteMove", .text = QT_TRANSLATE_NOOP("Command", "&Delete from Here"), .key = "Del"};
inline constexpr Command setUp{.name = "setUp",
                               .text = QT_TRANSLATE_NOOP("Command", "&Set Up Position"),
                               .shortText = QT_TRANSLATE_NOOP("Command", "Set Up"),
                               .glyph = Glyph::Pencil};
inline constexpr Command gameInfo{.name = "gameInfo",
                                  .text = QT_TRANSLATE_NOOP("Command", "Game &Information…")};
inline constexpr Command liveAnalysis{.name = "liveAnalysis",
                                      .text = QT_TRANSLATE_NOOP("Command", "Live &Analysis"),
                                      .shortText = QT_TRANSLATE_NOOP("Command", "Analyse"),
                                      .glyph = Glyph::Gauge,
                                      .key = "A"};
inline constexpr Command findWin{.name = "findWin",
                                 .text = QT_TRANSLATE_NOOP("Command", "Find Forced &Win"),
                                 .shortText = QT_TRANSLATE_NOOP("Command", "Find Win"),
                                 .glyph = Glyph::Bolt,
                                 .key = "W"};
inline constexpr Command playOn{.name = "playOn",
                                .text = QT_TRANSLATE_NOOP("Command", "&Play On from Here…"),
                                .shortText = QT_TRANSLATE_NOOP("Command", "Play On"),
                                .glyph = Glyph::Play};

} // namespace command

struct OpenRecord
{
    QString path;
};

void addAnalysis(Router &router, const std::function<AnalysisController &()> &analysis,
                 Settings &settings, Sounds &sounds);

} // namespace lian
