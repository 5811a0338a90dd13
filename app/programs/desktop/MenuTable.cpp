#include "programs/desktop/MenuTable.h"

#include "ui/analysis/Analysis.h"
#include "ui/daily/Calendar.h"
#include "ui/editor/Editor.h"
#include "ui/help/Help.h"
#include "ui/history/History.h"
#include "ui/journey/Journey.h"
#include "ui/learn/Learn.h"
#include "ui/network/Commands.h"
#include "ui/profiles/Profiles.h"
#include "ui/scores/Scores.h"

namespace lian {

void MenuTable::fill(const HighScores &highScores, Menus &menus)
{
    using namespace command;

    menus.begin(tr("&Game"));
    menus.add({{home}, {newGame, restart, command::pause}, {hostGame, joinGame}, {command::open}});
    menus.addRecentFiles(tr("Open Recen&t"));
    menus.add(pasteMoves);
    menus.add(save);
    menus.add(saveAs);
    menus.add({{profiles, scores}, {quit}});

    menus.begin(tr("&Link"));
    menus.add({{playLink, newLink, linkForTwo},
               {journey, daily, calendar},
               {enterCode, copyCode},
               {editor},
               {}});
    menus.addPrizes(tr("&Tiles"), &Preferences::tileSet, highScores);
    menus.addPrizes(tr("&Scenery"), &Preferences::scenery, highScores);
    menus.addSwitch(tr("Show &Whether the Board Can Be Cleared"), &Preferences::winnableSign);

    menus.begin(tr("G&omoku"));
    menus.add({{playGomoku, newGomoku, twoPlayers},
               {learn, puzzles, openProblems},
               {analysis, history},
               {}});
    menus.addChoice(tr("Co&ach"), &Preferences::coaching);
    menus.addSwitch(tr("Coach &Draws Threes and Fours"), &Preferences::threatRows);
    menus.addSeparator();
    menus.addPrizes(tr("Boa&rd"), &Preferences::boardSkin, highScores);
    menus.addSwitch(tr("Show &Move Numbers"), &Preferences::moveNumbers);
    menus.addSwitch(tr("&Confirm Moves by a Second Click"), &Preferences::confirmMoves);

    // These three show only on the pages that have a use for them.
    menus.begin(tr("&Move"));
    menus.add({{undo, redo, hint},
               {shuffle, bomb, shield, attack, showSolution},
               {pass, offerDraw, resign}});

    menus.begin(tr("A&nalysis"));
    menus.add({{analyseGame, liveAnalysis, analyserOptions},
               {winByFours, winByThreats, mapDefences, evenMove},
               {command::review, playOn},
               {nextTab, closeTab}});

    menus.begin(tr("&Record"));
    menus.addSubmenu(tr("Go T&o"), {{first, back, forward, last},
                                    {previousVariation, nextVariation},
                                    {previousGame, nextGame}});
    menus.add({{games, searchComments}, {markPoint, gameInfo, setUp}});
    menus.addSubmenu(tr("Turn and Shi&ft"),
                     {{rotate, mirror, flip}, {shiftLeft, shiftRight, shiftUp, shiftDown}});
    menus.add({{promote, deleteMove, copyBranch, pasteBranch, mergeBook},
               {command::copyMoves, command::exportDiagram, saveAsBook}});

    menus.begin(tr("&Settings"));
    menus.addLanguages(tr("&Language"));
    menus.addChoice(tr("&Colours"), &Preferences::colourScheme);
    menus.addSwitch(tr("&Animations"), &Preferences::animations);
    menus.addSwitch(tr("&Gentle Mode"), &Preferences::gentle);
    menus.add(fullScreen);
    menus.addSeparator();
    menus.add(mute);
    menus.addSwitch(tr("Mu&sic"), &Preferences::music);
    menus.addVolume(tr("&Volume"));

    menus.begin(tr("&Help"));
    menus.add(help);
    menus.add(about);
}

} // namespace lian
