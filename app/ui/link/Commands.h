#pragma once

#include "storage/LinkRecipe.h"
#include "ui/frame/Commands.h"

namespace lian {

namespace command {

inline constexpr Command shuffle{.name = "shuffle",
                                 .text = QT_TRANSLATE_NOOP("Command", "&Shuffle"),
                                 .glyph = Glyph::Shuffle,
                                 .key = "S"};
inline constexpr Command bomb{.name = "bomb",
                              .text = QT_TRANSLATE_NOOP("Command", "&Bomb"),
                              .glyph = Glyph::Bomb,
                              .key = "B"};
inline constexpr Command shield{.name = "shield",
                                .text = QT_TRANSLATE_NOOP("Command", "Shie&ld"),
                                .glyph = Glyph::Shield,
                                .key = "V"};
inline constexpr Command attack{.name = "attack",
                                .text = QT_TRANSLATE_NOOP("Command", "&Attack the Leader"),
                                .glyph = Glyph::Bolt,
                                .key = "X"};
inline constexpr Command playLink{
    .name = "playLink", .text = QT_TRANSLATE_NOOP("Command", "&Play Link"), .key = "Ctrl+1"};
/// Opens on the style that was played last.
inline constexpr Command newLink{.name = "newLink",
                                 .text = QT_TRANSLATE_NOOP("Command", "&New Game…")};
inline constexpr Command linkForTwo{.name = "linkForTwo",
                                    .text = QT_TRANSLATE_NOOP("Command", "Tw&o Players")};
inline constexpr Command daily{
    .name = "daily", .text = QT_TRANSLATE_NOOP("Command", "&Daily Board"), .key = "Ctrl+D"};
inline constexpr Command enterCode{.name = "enterCode",
                                   .text = QT_TRANSLATE_NOOP("Command", "&Enter Game Code…")};
inline constexpr Command copyCode{.name = "copyCode",
                                  .text = QT_TRANSLATE_NOOP("Command", "&Copy Game Code"),
                                  .standardKey = QKeySequence::Copy};

} // namespace command

/// Continues the game in progress if it is that level of the journey.
struct PlayLevel
{
    int level = 1;
};

/// Likewise.
struct PlayDaily
{
    QDate date;
};

struct PlayLayout
{
    link::Layout layout;
    LinkMode mode = LinkMode::File;
};

// The ways back to where a game was chosen.

struct ShowJourney
{
};

struct ShowCalendar
{
};

struct ShowEditor
{
};

} // namespace lian
