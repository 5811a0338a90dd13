#pragma once

#include "storage/ArchivedGame.h"
#include "ui/frame/Commands.h"

namespace lian {

namespace command {

inline constexpr Command pass{
    .name = "pass", .text = QT_TRANSLATE_NOOP("Command", "&Pass"), .glyph = Glyph::Pass};
inline constexpr Command offerDraw{.name = "offerDraw",
                                   .text = QT_TRANSLATE_NOOP("Command", "Offer a &Draw"),
                                   .shortText = QT_TRANSLATE_NOOP("Command", "Draw"),
                                   .glyph = Glyph::Equal};
inline constexpr Command playGomoku{
    .name = "playGomoku", .text = QT_TRANSLATE_NOOP("Command", "&Play Gomoku"), .key = "Ctrl+2"};
inline constexpr Command newGomoku{.name = "newGomoku",
                                   .text = QT_TRANSLATE_NOOP("Command", "&New Game…")};
inline constexpr Command twoPlayers{.name = "twoPlayers",
                                    .text = QT_TRANSLATE_NOOP("Command", "&Two Players")};
inline constexpr Command review{.name = "review",
                                .text = QT_TRANSLATE_NOOP("Command", "&Review Game"),
                                .shortText = QT_TRANSLATE_NOOP("Command", "Review"),
                                .glyph = Glyph::Chart,
                                .key = "R"};
inline constexpr Command analyseGame{.name = "analyseGame",
                                     .text = QT_TRANSLATE_NOOP("Command", "Analyse T&his Position"),
                                     .shortText = QT_TRANSLATE_NOOP("Command", "Analyse"),
                                     .glyph = Glyph::Gauge};
inline constexpr Command copyMoves{.name = "copyMoves",
                                   .text = QT_TRANSLATE_NOOP("Command", "&Copy Moves"),
                                   .standardKey = QKeySequence::Copy};
inline constexpr Command exportDiagram{.name = "exportDiagram",
                                       .text = QT_TRANSLATE_NOOP("Command", "&Export Diagram…")};

} // namespace command

struct PlayOn
{
    gomoku::GameState position;
    GomokuOptions options;
};

struct AnalyseGame
{
    gomoku::Record record;
};

struct ReviewGame
{
    ArchivedGame game;
};

} // namespace lian
