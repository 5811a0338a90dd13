#pragma once

#include "ui/frame/Command.h"

namespace lian {

/// The window's own, and those that pages of several features bind.
namespace command {

inline constexpr Command home{.name = "home",
                              .text = QT_TRANSLATE_NOOP("Command", "Ho&me"),
                              .glyph = Glyph::Home,
                              .key = "Alt+Home"};
inline constexpr Command newGame{.name = "newGame",
                                 .text = QT_TRANSLATE_NOOP("Command", "&New Game…"),
                                 .shortText = QT_TRANSLATE_NOOP("Command", "New"),
                                 .glyph = Glyph::New,
                                 .standardKey = QKeySequence::New};
inline constexpr Command restart{.name = "restart",
                                 .text = QT_TRANSLATE_NOOP("Command", "&Restart"),
                                 .glyph = Glyph::Restart,
                                 .standardKey = QKeySequence::Refresh};
inline constexpr Command pause{.name = "pause",
                               .text = QT_TRANSLATE_NOOP("Command", "&Pause"),
                               .glyph = Glyph::Pause,
                               .key = "P"};
inline constexpr Command open{.name = "open",
                              .text = QT_TRANSLATE_NOOP("Command", "&Open…"),
                              .glyph = Glyph::Open,
                              .standardKey = QKeySequence::Open};
inline constexpr Command save{.name = "save",
                              .text = QT_TRANSLATE_NOOP("Command", "&Save"),
                              .glyph = Glyph::Save,
                              .standardKey = QKeySequence::Save};
inline constexpr Command saveAs{.name = "saveAs",
                                .text = QT_TRANSLATE_NOOP("Command", "Sa&ve As…"),
                                .standardKey = QKeySequence::SaveAs,
                                .key = "Ctrl+Shift+S"};
inline constexpr Command quit{.name = "quit",
                              .text = QT_TRANSLATE_NOOP("Command", "&Quit"),
                              .standardKey = QKeySequence::Quit,
                              .key = "Ctrl+Q"};
inline constexpr Command undo{.name = "undo",
                              .text = QT_TRANSLATE_NOOP("Command", "&Undo"),
                              .glyph = Glyph::Undo,
                              .standardKey = QKeySequence::Undo,
                              .repeats = true};
inline constexpr Command redo{.name = "redo",
                              .text = QT_TRANSLATE_NOOP("Command", "&Redo"),
                              .glyph = Glyph::Redo,
                              .standardKey = QKeySequence::Redo,
                              .key = "Ctrl+Y",
                              .repeats = true};
inline constexpr Command hint{.name = "hint",
                              .text = QT_TRANSLATE_NOOP("Command", "&Hint"),
                              .glyph = Glyph::Hint,
                              .key = "H"};
inline constexpr Command showSolution{.name = "showSolution",
                                      .text = QT_TRANSLATE_NOOP("Command", "Show S&olution"),
                                      .shortText = QT_TRANSLATE_NOOP("Command", "Solution"),
                                      .glyph = Glyph::Solution};
inline constexpr Command resign{
    .name = "resign", .text = QT_TRANSLATE_NOOP("Command", "Resi&gn"), .glyph = Glyph::Flag};
inline constexpr Command pasteMoves{
    .name = "pasteMoves",
    .text = QT_TRANSLATE_NOOP("Command", "Past&e Moves or an Invitation"),
    .standardKey = QKeySequence::Paste};
inline constexpr Command scores{
    .name = "scores", .text = QT_TRANSLATE_NOOP("Command", "S&cores"), .glyph = Glyph::Trophy};
inline constexpr Command mute{.name = "mute",
                              .text = QT_TRANSLATE_NOOP("Command", "&Mute"),
                              .glyph = Glyph::Sound,
                              .key = "M"};
inline constexpr Command fullScreen{.name = "fullScreen",
                                    .text = QT_TRANSLATE_NOOP("Command", "&Full Screen"),
                                    .standardKey = QKeySequence::FullScreen,
                                    .key = "F11"};

} // namespace command

} // namespace lian
