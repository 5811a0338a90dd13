#include "Files.h"
#include "core/Names.h"
#include "gomoku/Positions.h"
#include "play/Fixtures.h"
#include "play/GomokuSession.h"
#include "play/LevelEditor.h"
#include "play/LinkSession.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace std::chrono_literals;
using test::eventually;
using test::pointNamed;

namespace {

/// One run of the application, without its window.
struct Launch
{
    explicit Launch(const QTemporaryDir &dir)
        : folder(dir.path())
    {
    }

    /// The saves as they are at this moment, which is what a kill would leave.
    void copySavesTo(const QTemporaryDir &other)
    {
        folder.writes().flush();
        for (const QString &name : folder.dir().entryList({"*.json"}))
            QFile::copy(folder.dir().filePath(name), other.filePath(name));
    }

    test::FakeClock clock;
    DataFolder folder;
    ScoreBook book{folder};
    SharedEngine engine;
    GomokuSession gomokuSession{
        folder, book, engine, clock.source(), {0ms, {.nodesPerThread = 2000}}};
    LinkSession linkSession{folder, book, clock.source(),
                            [] { return QDate(2026, 1, 1).startOfDay(); }, test::nodeBudget};
    LocalGomoku &gomoku = gomokuSession.controller();
    LocalLink &link = linkSession.controller();
};

void takePair(LocalLink &game)
{
    QVERIFY(eventually([&] { return game.solvability().has_value(); }));
    const link::Move move = *analysePosition(game.state(), test::nodeBudget, {}).hint;
    game.activate(move.first);
    game.activate(move.second);
}

} // namespace

class SessionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aShelvedLinkGameOutlivesTheDeletionOfItsFile()
    {
        const QTemporaryDir dir;
        const auto deleteGames = [&dir] {
            QDir(dir.path()).removeRecursively(); // Windows keeps the locks that are held.
            return QDir(dir.path()).entryList({"*.json"}).isEmpty();
        };
        {
            Launch first(dir);
            for (const LinkRecipe &recipe :
                 {LinkRecipe::journey(2, 1), LinkRecipe::daily({2026, 1, 1})}) {
                first.link.start(recipe);
                QVERIFY(eventually([&] {
                    return first.link.game().recipe.mode == recipe.mode
                           && first.link.status() == Status::Playing;
                }));
                takePair(first.link);
            }
            first.folder.writes().flush();
            QVERIFY(deleteGames());

            takePair(first.link); // One move brings both back, in case of a kill.
            first.folder.writes().flush();
            QCOMPARE(QDir(dir.path()).entryList({"link-*.json"}).size(), 2);
            QVERIFY(deleteGames());
        }
        const Launch second(dir);
        QVERIFY(second.linkSession.gameInProgress(LinkTrack::Journey));
        QVERIFY(second.linkSession.gameInProgress(LinkTrack::Daily));
    }

    void gomokuResumesAfterAKillWithItsHistory()
    {
        const QTemporaryDir dir;
        const QTemporaryDir afterKill;
        Launch first(dir);
        first.gomoku.start({.players = {}}, 1);
        for (const char *point : {"h8", "i9", "g7"})
            first.gomoku.submit(gomoku::Place{pointNamed(point)});
        first.gomoku.takeBack();
        first.copySavesTo(afterKill);

        const Launch second(afterKill);
        LocalGomoku &game = second.gomoku;
        QCOMPARE(game.status(), Status::Paused);
        game.setPaused(false);
        QCOMPARE(gomoku::formatMoves(game.state().moves(), 15), "h8i9");
        QVERIFY(game.canTakeBack());
        game.redo();
        QCOMPARE(gomoku::formatMoves(game.state().moves(), 15), "h8i9g7");
    }

    void linkResumesAfterAQuitWithItsHistoryAndClock()
    {
        const QTemporaryDir dir;
        std::vector<link::GameState> states;
        {
            Launch first(dir);
            test::startAndWait(first.link, LinkRecipe::daily(QDate(2026, 12, 25)));
            states.push_back(first.link.state());
            takePair(first.link);
            states.push_back(first.link.state());
            first.link.shuffle();
            QVERIFY(
                eventually([&] { return first.link.state().board() != states.back().board(); }));
            states.push_back(first.link.state());
            first.clock.now += 7s;
        }
        const Launch second(dir);
        LocalLink &game = second.link;
        QCOMPARE(game.playTime(), 7s);
        QCOMPARE(game.game().recipe.date, QDate(2026, 12, 25));
        game.setPaused(false);
        for (; !states.empty(); states.pop_back(), game.undo()) {
            QVERIFY(game.state().board() == states.back().board());
            QVERIFY(game.state().items() == states.back().items());
            QCOMPARE(game.score(), states.back().score());
        }
    }

    void aClearedLevelIsRecordedAndNotOfferedAgain()
    {
        const QTemporaryDir dir;
        {
            Launch first(dir);
            test::startAndWait(first.link, LinkRecipe::journey(1, 5));
            while (first.link.status() != Status::Over)
                takePair(first.link);
        }
        const Launch second(dir);
        QVERIFY(!second.link.hasGame());
        QCOMPARE(second.book.highScores().journeyStars[1], 3);
        QCOMPARE(second.book.highScores().nextJourneyLevel(), 2);
        QCOMPARE(second.book.highScores().linkResults["journey:1"].size(), 1U);
    }

    void theTopLevelThinksOnThePlayersTimeUnlessPaused()
    {
        const QTemporaryDir dir;
        const Launch launch(dir);
        const PlayerSpec top{PlayerKind::Computer, PlayerSpec::maxLevel};
        for (int game = 0; game < 2; ++game) {
            launch.gomoku.start({{}, {top, {PlayerKind::Person}}}, 3);
            QVERIFY(eventually([&] { return launch.gomoku.awaitsInput(); }));
            QVERIFY(eventually([&] { return !launch.engine.isBusy(); }));
            launch.gomoku.setPaused(true);
            launch.gomoku.setPaused(false);
            QVERIFY(launch.engine.isBusy());
            launch.gomoku.setPaused(true);
            QVERIFY(!launch.engine.isBusy());
        }
    }

    void theComputerPlaysEveryRuleAndOpeningToTheEnd()
    {
        const QTemporaryDir dir;
        const Launch launch(dir);
        const PlayerSpec computer{PlayerKind::Computer, 2};
        for (const gomoku::Rule rule : allValues<gomoku::Rule>()) {
            for (const gomoku::Opening opening : allValues<gomoku::Opening>()) {
                launch.gomoku.start({{rule, 9, opening}, {computer, computer}}, 3);
                QVERIFY(eventually([&] { return launch.gomoku.status() == Status::Over; }));
                QVERIFY(launch.gomoku.state().outcome()->ending != gomoku::Ending::Foul);
            }
        }
        QVERIFY(launch.book.highScores().gomokuTallies.isEmpty());
    }

    void aGamePlayedOnFromAPositionResumesAndIsNotTallied()
    {
        gomoku::Start start{gomoku::Board(), gomoku::Stone::White};
        start.board.set(pointNamed("h8"), gomoku::Stone::Black);
        const gomoku::GameState position = test::played("i9g7", gomoku::GameState({}, start));
        const QTemporaryDir dir;
        {
            const Launch first(dir);
            first.gomoku.startFrom(position,
                                   {.players = {{PlayerKind::Computer}, {PlayerKind::Person}}}, 1);
            QVERIFY(!first.gomoku.canTakeBack());
            first.gomoku.submit(gomoku::Place{pointNamed("a1")});
        }
        const Launch second(dir);
        second.gomoku.setPaused(false);
        QCOMPARE(second.gomoku.state().board().count(gomoku::Stone::None), 225 - 4);
        second.gomoku.resign();
        QVERIFY(second.book.highScores().gomokuTallies.isEmpty());
        second.gomoku.restart(second.gomoku.options(), 2);
        QVERIFY(second.gomoku.state().board() == position.board());
    }

    void helpWithADealIsNeverForgotten()
    {
        const QTemporaryDir dir;
        const LinkRecipe daily = LinkRecipe::daily({2026, 1, 2});
        const auto isAssisted = [](const Launch &launch, const LinkRecipe &recipe) {
            test::startAndWait(launch.link, recipe);
            return launch.link.game().isAssisted;
        };
        {
            const Launch first(dir);
            QVERIFY(!isAssisted(first, daily));
            first.link.requestHint();
            QVERIFY(eventually([&] { return first.link.hint().has_value(); }));
            QVERIFY(!isAssisted(first, LinkRecipe::journey(1, 1)));
            QVERIFY(isAssisted(first, daily));
            QVERIFY(!isAssisted(first, LinkRecipe::daily({2026, 1, 3})));
        }
        QVERIFY(isAssisted(Launch(dir), *LinkRecipe::fromCode(daily.code)));
    }

    void aLossToTheComputerIsRecorded()
    {
        const QTemporaryDir dir;
        const Launch launch(dir);
        launch.gomoku.start({.players = {{PlayerKind::Person}, {PlayerKind::Computer, 8}}}, 1);
        launch.gomoku.submit(gomoku::Place{pointNamed("h8")});
        launch.gomoku.resign();
        QCOMPARE(launch.book.highScores().gomokuTallies[8].losses, 1);
    }

    void anEngineThatCannotStartIsNamed()
    {
        const QTemporaryDir dir;
        const Launch launch(dir);
        launch.gomoku.start({.players = {{PlayerKind::Program, 1, dir.filePath("pbrain-gone")}}},
                            1);
        QVERIFY(eventually([&] { return !launch.gomoku.failure().isEmpty(); }));
        QVERIFY(launch.gomoku.failure().startsWith("pbrain-gone could not be started."));
    }

    void theEditorUndoesStrokesAndKeepsItsDraft()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        {
            LevelEditor editor(folder);
            for (int row = 0; row < 2; ++row) {
                editor.beginStroke();
                for (int column = 0; column < 3; ++column)
                    editor.paint({column, row}, link::Cell::blank());
            }
            QVERIFY(eventually([&] { return !editor.isChecking(); }));
            QVERIFY(!editor.problem());
            editor.undo();
            QVERIFY(eventually([&] { return !editor.isChecking(); }));
            QCOMPARE(editor.problem()->cause, link::DealError::Cause::OddTileCount);
        }
        LevelEditor editor(folder);
        QCOMPARE(editor.layout().tileCount(), 3);
        QVERIFY(editor.isModified());
    }
};

QTEST_GUILESS_MAIN(SessionsTest)
#include "SessionsTest.moc"
