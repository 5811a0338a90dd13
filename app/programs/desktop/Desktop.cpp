#include "programs/desktop/Desktop.h"

#include "programs/desktop/MenuTable.h"
#include "ui/analysis/Analysis.h"
#include "ui/daily/Calendar.h"
#include "ui/editor/Editor.h"
#include "ui/files/Files.h"
#include "ui/gomoku/GomokuFlow.h"
#include "ui/help/Help.h"
#include "ui/history/History.h"
#include "ui/journey/Journey.h"
#include "ui/learn/Learn.h"
#include "ui/link/BattleFlow.h"
#include "ui/link/LinkFlow.h"
#include "ui/profiles/Profiles.h"
#include "ui/scores/Scores.h"
#include "ui/start/StartPage.h"
#include "views/art/TileArt.h"

namespace lian {

Desktop::Desktop(Roster &roster, Settings &settings, Translator &translator,
                 Environment environment)
    : profile(settings, std::move(environment))
    , window(settings, translator, {&profile.folder, &roster.folder()}, sounds,
             std::bind_front(MenuTable::fill, std::cref(profile.scores.highScores())))
{
    Router &router = window.router();
    const Environment &outside = profile.environment;
    LocalLink &linkGame = profile.link.controller();

    const auto portrait = [&roster](QPainter &painter, const QRectF &square) {
        paintPortrait(painter, square, roster.card(roster.current()).picture);
    };
    const auto battle = [&, portrait,
                         flow = static_cast<GameFlow *>(nullptr)]() mutable -> GameFlow & {
        if (!flow)
            flow = new BattleFlow(router, profile.battle(), settings, sounds, outside, portrait);
        return *flow;
    };

    auto *link =
        new LinkFlow(router, profile.link, battle, profile.scores, settings, sounds, outside);
    auto *gomoku = new GomokuFlow(router, profile.gomoku.controller(), profile.coach,
                                  profile.scores, settings, sounds, outside);
    addJourney(router, profile.scores, linkGame, settings, portrait);
    addCalendar(router, profile.scores, settings, outside);
    addProfiles(router, roster, settings);
    addEditor(router, std::bind_front(&Profile::editor, &profile), settings);
    addAnalysis(router, std::bind_front(&Profile::workbench, &profile), settings, sounds);
    network = new NetworkFlow(router, profile.network, profile.remoteGomoku, profile.remoteLink,
                              settings, sounds, outside, portrait);
    addLearning(router, profile, sounds);
    addHistory(router, profile.archive);
    addScores(router, profile.scores, linkGame, settings);
    addFiles(router);
    addHelp(router, settings);
    router.setHomePage(new StartPage(router, *link, *gomoku, profile, roster));

    // A network game that is under way is kept, to be offered at the next start.
    QObject::connect(&window, &MainWindow::closing, &profile.network, [this] {
        if (!profile.network.isGameUnderWay())
            profile.network.close();
    });
}

} // namespace lian
