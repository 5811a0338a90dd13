#pragma once

#include "study/Workbench.h"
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
inline constexpr Command analyserOptions{
    .name = "analyserOptions", .text = QT_TRANSLATE_NOOP("Command", "Analysis &Settings…")};
inline constexpr Command winByFours{.name = "winByFours",
                                    .text = QT_TRANSLATE_NOOP("Command", "Win by &Fours (VCF)"),
                                    .shortText = QT_TRANSLATE_NOOP("Command", "VCF"),
                                    .glyph = Glyph::Bolt,
                                    .key = "F"};
inline constexpr Command winByThreats{.name = "winByThreats",
                                      .text = QT_TRANSLATE_NOOP("Command", "&Win by Threats (VCT)"),
                                      .shortText = QT_TRANSLATE_NOOP("Command", "VCT"),
                                      .glyph = Glyph::Trophy,
                                      .key = "W"};
inline constexpr Command mapDefences{
    .name = "mapDefences", .text = QT_TRANSLATE_NOOP("Command", "Map the &Defences"), .key = "D"};
inline constexpr Command evenMove{
    .name = "evenMove", .text = QT_TRANSLATE_NOOP("Command", "Most &Even Move"), .key = "E"};
inline constexpr Command markPoint{
    .name = "markPoint", .text = QT_TRANSLATE_NOOP("Command", "Mark a &Point…"), .key = "L"};
inline constexpr Command searchComments{.name = "searchComments",
                                        .text =
                                            QT_TRANSLATE_NOOP("Command", "Se&arch the Comments…"),
                                        .standardKey = QKeySequence::Find};
inline constexpr Command copyBranch{.name = "copyBranch",
                                    .text = QT_TRANSLATE_NOOP("Command", "Copy Branc&h"),
                                    .key = "Ctrl+Shift+C"};
inline constexpr Command pasteBranch{.name = "pasteBranch",
                                     .text = QT_TRANSLATE_NOOP("Command", "Paste &Branch"),
                                     .key = "Ctrl+Shift+V"};
inline constexpr Command mergeBook{.name = "mergeBook",
                                   .text = QT_TRANSLATE_NOOP("Command", "Merge a Boo&k…")};
inline constexpr Command saveAsBook{
    .name = "saveAsBook", .text = QT_TRANSLATE_NOOP("Command", "Save as a &RenLib Book…")};
inline constexpr Command rotate{
    .name = "rotate", .text = QT_TRANSLATE_NOOP("Command", "&Rotate"), .key = "Ctrl+R"};
inline constexpr Command mirror{.name = "mirror",
                                .text = QT_TRANSLATE_NOOP("Command", "&Mirror Left to Right")};
inline constexpr Command flip{.name = "flip",
                              .text = QT_TRANSLATE_NOOP("Command", "Mirror &Top to Bottom")};
inline constexpr Command shiftLeft{.name = "shiftLeft",
                                   .text = QT_TRANSLATE_NOOP("Command", "Shift &Left"),
                                   .key = "Ctrl+Alt+Left"};
inline constexpr Command shiftRight{.name = "shiftRight",
                                    .text = QT_TRANSLATE_NOOP("Command", "Shift R&ight"),
                                    .key = "Ctrl+Alt+Right"};
inline constexpr Command shiftUp{
    .name = "shiftUp", .text = QT_TRANSLATE_NOOP("Command", "Shift &Up"), .key = "Ctrl+Alt+Up"};
inline constexpr Command shiftDown{.name = "shiftDown",
                                   .text = QT_TRANSLATE_NOOP("Command", "Shift &Down"),
                                   .key = "Ctrl+Alt+Down"};
inline constexpr Command games{.name = "games",
                               .text = QT_TRANSLATE_NOOP("Command", "&Games in This File…"),
                               .shortText = QT_TRANSLATE_NOOP("Command", "Games"),
                               .glyph = Glyph::Book,
                               .key = "G"};
inline constexpr Command previousGame{.name = "previousGame",
                                      .text = QT_TRANSLATE_NOOP("Command", "&Previous Game"),

                                      .glyph = Glyph::Back,
                                      .key = "["};
inline constexpr Command nextGame{.name = "nextGame",
                                  .text = QT_TRANSLATE_NOOP("Command", "Ne&xt Game"),

                                  .glyph = Glyph::Forward,
                                  .key = "]"};
inline constexpr Command nextTab{
    .name = "nextTab", .text = QT_TRANSLATE_NOOP("Command", "Next &Tab"), .key = "Ctrl+Tab"};
inline constexpr Command closeTab{
    .name = "closeTab", .text = QT_TRANSLATE_NOOP("Command", "&Close Tab"), .key = "Ctrl+W"};
inline constexpr Command playOn{.name = "playOn",
                                .text = QT_TRANSLATE_NOOP("Command", "&Play On from Here…"),
                                .shortText = QT_TRANSLATE_NOOP("Command", "Play On"),
                                .glyph = Glyph::Play};

} // namespace command

struct OpenRecord
{
    QString path;
};

bool isBook(const QString &path);
/// A RenLib book does not name its encoding, so it is read in the one that was last chosen for one.
QString usualEncoding(const QString &path, const Preferences &preferences);

void addAnalysis(Router &router, const std::function<Workbench &()> &bench, Settings &settings,
                 Sounds &sounds);

} // namespace lian
