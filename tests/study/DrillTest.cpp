#include "Files.h"
#include "gomoku/Positions.h"
#include "storage/GameArchive.h"
#include "study/DrillController.h"
#include "study/PuzzleBook.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::test;
using Status = DrillController::Status;

namespace {

struct Drill
{
    explicit Drill(std::vector<Exercise> exercises)
    {
        controller.resume();
        controller.start(std::move(exercises));
    }

    /// The status once the move has been judged.
    Status play(Point point)
    {
        controller.play(point);
        QSignalSpy changed(&controller, &DrillController::changed);
        while (controller.status() == Status::Checking && changed.wait(60'000)) {
        }
        return controller.status();
    }

    SharedEngine engine;
    DrillController controller{engine, std::chrono::milliseconds(1)};
};

/// White ignores Black's three, Black fails to use it, and White's own three wins.
review::Review sloppyGame()
{
    search::Engine engine(1 << 20);
    review::Judge judge(engine, 2'000);
    review::Review review(
        played("j10a1k10", GameState({}, {played("g8h10h8i10i8").board(), Stone::White})));
    while (!review.isComplete())
        review.advance(judge);
    return review;
}

Exercise raceOfThrees()
{
    const auto puzzle = review::parsePuzzle("freestyle 15 black g8h8i8 h10i10j10 j8k8f8");
    return {"race", puzzle->position, puzzle->solution};
}

ArchivedGame finishedGame(int minute)
{
    GameTree tree;
    const NodeId last = tree.follow(tree.follow(NodeId::Root, Place{{7, 7}}), Resign{Seat::First});
    ArchivedGame game{QDateTime({2026, 1, 2}, {12, minute}),
                      {PlayerKind::Computer, 4},
                      {PlayerKind::Person},
                      recordOf(tree, last, *played("h8").after(Resign{Seat::First}))};
    game.record.date = "2026-01-02";
    return game;
}

} // namespace

/// The drill, and the two stores that feed it.
class DrillTest : public QObject
{
    Q_OBJECT

private slots:
    void anyWinningMoveIsAcceptedAndAWrongOneTakenBack()
    {
        Drill drill({raceOfThrees(), raceOfThrees()});
        DrillController &controller = drill.controller;
        QCOMPARE(drill.play(pointNamed("a1")), Status::Refused);
        QCOMPARE(controller.refusedMove(), pointNamed("a1"));
        QCOMPARE(controller.refutation().value().y, pointNamed("h10").y);
        QTRY_COMPARE(controller.status(), Status::Solving);
        QVERIFY(controller.state().moves().empty());

        QCOMPARE(drill.play(pointNamed("f8")), Status::Solving);
        QCOMPARE(controller.state().moves().size(), 2U);
        controller.requestHint();
        QTRY_VERIFY(controller.hint());
        QCOMPARE(drill.play(*controller.hint()), Status::Solved);
        QCOMPARE(controller.movesMade(), 2);

        controller.next();
        controller.showAnswer();
        QCOMPARE(controller.answer().size(), 3U);
        QCOMPARE(drill.play(pointNamed("j8")), Status::Revealed);
        QCOMPARE(controller.solvedCount(), 1);
        QVERIFY(!controller.canGoOn());
    }

    void aLateAnswerIsNotAppliedToTheNextExercise()
    {
        Drill drill({raceOfThrees(), raceOfThrees()});
        drill.controller.play(pointNamed("f8"));
        drill.controller.next();
        QTRY_VERIFY(!drill.engine.isBusy());
        QVERIFY(drill.controller.state().moves().empty());
    }

    void aMistakeIsRetriedUntilAGoodMoveIsFound()
    {
        const std::vector<Exercise> mistakes = mistakesToRetry(sloppyGame(), Stone::Black);
        QCOMPARE(mistakes.size(), 1U);
        Drill drill(mistakes);
        QCOMPARE(drill.play(pointNamed("a1")), Status::Refused);
        QCOMPARE(drill.play(pointNamed("o15")), Status::Refused);
        for (const char *openFour : {"f8", "j8"}) {
            QCOMPARE(drill.play(pointNamed(openFour)), Status::Solved);
            drill.controller.restart();
        }
        QCOMPARE(Drill({}).controller.status(), Status::Empty);
    }

    void twoCopiesKeepEachOthersProgress()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        PuzzleBook one(folder);
        PuzzleBook other(folder);
        const std::vector<Exercise> builtIn = one.exercises();
        one.markSolved(builtIn[0]);
        other.markSolved(builtIn[1]);
        QCOMPARE(other.addMissedWins(sloppyGame(), Stone::Black), 1);
        QCOMPARE(other.addMissedWins(sloppyGame(), Stone::Black), 0);
        folder.writes().flush();

        const Drill drill(PuzzleBook(folder).exercises());
        QCOMPARE(drill.controller.count(), std::ssize(builtIn) + 1);
        QCOMPARE(drill.controller.index(), 2);
        QVERIFY(drill.controller.exercises().back().isFromOwnGame);
    }

    void twoCopiesKeepEachOthersGames()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        GameArchive one(folder);
        GameArchive other(folder);
        one.add(finishedGame(1), 9);
        one.add(finishedGame(2), 8);
        other.add(finishedGame(2), 7);
        other.add(finishedGame(3), 6);
        other.remove(other.entries().front().id);
        folder.writes().flush();

        one.refresh();
        QTRY_VERIFY(!one.isLoading());
        QCOMPARE(one.entries().size(), 3U);
        QCOMPARE(one.entries().back().game->finished, finishedGame(1).finished);
        for (const GameArchive::Entry &entry : one.entries()) {
            QVERIFY(entry.game->record == finishedGame(1).record);
            QCOMPARE(entry.game->playerColour(), Stone::White);
        }
    }

    void readsTheFirstFormatsAndSetsDamageAside()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        GameArchive archive(folder);
        QVERIFY(folder.dir().mkdir("games"));
        const QSignalSpy setAside(&folder, &DataFolder::fileSetAside);
        writeFile(dir.filePath("puzzles.json"), readFile(LIAN_TEST_DATA "/saves/puzzles-v1.json"));
        writeFile(dir.filePath("games/1.json"), readFile(LIAN_TEST_DATA "/saves/archived-v1.json"));
        writeFile(dir.filePath("games/2.json"),
                  QJsonDocument(QJsonObject{{"version", 1}}).toJson());

        const Exercise own = PuzzleBook(folder).exercises().back();
        QVERIFY(own.isFromOwnGame && own.isSolved);
        QCOMPARE(own.winIn(), 2);
        archive.refresh();
        QTRY_VERIFY(!archive.isLoading());
        QCOMPARE(archive.entries().size(), 1U);
        QCOMPARE(archive.entries().front().game->black.level, 4);
        QVERIFY(archive.entries().front().game->record == finishedGame(0).record);
        QCOMPARE(setAside.size(), 1);
    }
};

QTEST_GUILESS_MAIN(DrillTest)
#include "DrillTest.moc"
