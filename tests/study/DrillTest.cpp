#include "Files.h"
#include "gomoku/Positions.h"
#include "storage/GameArchive.h"
#include "study/DrillController.h"
#include "study/ProblemFile.h"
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

struct Sitting
{
    explicit Sitting(Drill drill)
    {
        controller.resume();
        controller.start(std::move(drill));
    }

    Status settled()
    {
        QSignalSpy changed(&controller, &DrillController::changed);
        while (engine.isBusy() && changed.wait(60'000)) {
        }
        return controller.status();
    }

    /// The status once the move has been judged.
    Status play(const char *point)
    {
        controller.play(pointNamed(point));
        return settled();
    }

    /// By the solution.
    void solve()
    {
        const std::vector<Point> line = controller.exercise().puzzle.solution;
        for (std::size_t ply = 0; ply < line.size(); ply += 2)
            play(formatMove(line[ply], Board::defaultSize).c_str());
    }

    SharedEngine engine;
    DrillController controller{engine, 5'000};
};

/// A player's book, on a day that the test sets.
struct Shelf
{
    explicit Shelf(const QTemporaryDir &dir)
        : folder(dir.path())
    {
    }

    void solve(const Drill &drill)
    {
        Sitting sitting(drill);
        book.follow(sitting.controller);
        for (int index = 0; index < sitting.controller.count(); ++index) {
            sitting.controller.goTo(index);
            sitting.solve();
        }
    }

    void fail(const Drill &drill)
    {
        Sitting sitting(drill);
        book.follow(sitting.controller);
        for (int index = 0; index < sitting.controller.count(); ++index) {
            sitting.controller.goTo(index);
            sitting.controller.showAnswer();
        }
    }

    QDate today{2026, 3, 1};
    DataFolder folder;
    ScoreBook scores{folder};
    PuzzleBook book{folder, scores, [this] { return today.startOfDay(); }};
};

Drill drillOf(const char *puzzle, review::Goal goal = review::Goal::Win, int copies = 1)
{
    return {.exercises = std::vector(copies, Exercise{review::parsePuzzle(puzzle, goal).value()})};
}

constexpr auto raceOfThrees = "freestyle 15 black g8h8i8 h10i10j10 j8k8f8";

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
    void anyWinningMoveIsAcceptedAndAWrongOneRefuted()
    {
        Sitting sitting(drillOf(raceOfThrees, review::Goal::Win, 2));
        DrillController &drill = sitting.controller;
        QCOMPARE(sitting.play("a1"), Status::Refused);
        QVERIFY(drill.isLost());
        QCOMPARE(drill.line().value().step().threat, review::Threat::OpenFour);
        drill.stepLine(2);
        QCOMPARE(drill.line().value().step().threat, review::Threat::Five);
        QCOMPARE(sitting.play("a1"), Status::Refused);
        QCOMPARE(sitting.play("f8"), Status::Solving);
        QVERIFY(drill.state().moves().empty());

        QCOMPARE(sitting.play("f8"), Status::Solving);
        QCOMPARE(drill.state().moves().size(), 2U);
        for (const review::HintStep step :
             {review::HintStep::Idea, review::HintStep::Area, review::HintStep::Move}) {
            drill.requestHint();
            sitting.settled();
            QCOMPARE(drill.hint().value().step, step);
        }
        QVERIFY(!drill.canHint());
        drill.play(drill.hint()->move);
        QCOMPARE(sitting.settled(), Status::Solved);
        QCOMPARE(drill.exercise().attempt, Attempt::Failed);

        drill.goTo(drill.nextOpen().value());
        drill.showAnswer();
        QCOMPARE(drill.line().value().length(), 3);
        QCOMPARE(sitting.play("j8"), Status::Revealed);
        QCOMPARE(drill.solvedCount(), 1);
        QVERIFY(!drill.nextOpen());
    }

    void aFourOnlyPutsOffADefence()
    {
        Sitting sitting(
            drillOf("freestyle 15 black b2c2d2h8g7j7 a2g9h9i9 j9", review::Goal::Defend));
        QCOMPARE(sitting.play("e2"), Status::Solving);
        QCOMPARE(sitting.play("k9"), Status::Refused);
        sitting.controller.takeBack();
        QCOMPARE(sitting.play("f9"), Status::Solved);
    }

    void aLateAnswerIsNotAppliedToTheNextExercise()
    {
        Sitting sitting(drillOf(raceOfThrees, review::Goal::Win, 2));
        sitting.controller.play(pointNamed("f8"));
        sitting.controller.goTo(1);
        QTRY_VERIFY(!sitting.engine.isBusy());
        QVERIFY(sitting.controller.state().moves().empty());
    }

    void aMistakeIsRetriedUntilAGoodMoveIsFound()
    {
        const std::vector<Exercise> mistakes = mistakesToRetry(sloppyGame(), Stone::Black, 3);
        QCOMPARE(mistakes.size(), 1U);
        QCOMPARE(mistakes.front().puzzle.goal, review::Goal::Win);

        Sitting sitting(drillOf("freestyle 15 white h8 -- i9", review::Goal::Improve));
        QCOMPARE(sitting.play("a1"), Status::Refused);
        sitting.controller.takeBack();
        QCOMPARE(sitting.play("g7"), Status::Solved);
        QCOMPARE(Sitting({}).controller.status(), Status::Empty);
    }

    void aFailedPuzzleComesBackAtGrowingIntervals()
    {
        const QTemporaryDir dir;
        Shelf shelf(dir);
        Drill one = shelf.book.rated();
        one.exercises.resize(1);
        shelf.fail(one);
        const int rating = shelf.book.progress().rating;
        QVERIFY(rating < PuzzleProgress::firstRating);
        for (const int days : PuzzleProgress::intervals) {
            shelf.today = shelf.today.addDays(days - 1);
            QVERIFY(shelf.book.repeats().exercises.empty());
            shelf.today = shelf.today.addDays(1);
            QCOMPARE(shelf.book.repeats().exercises.size(), 1U);
            shelf.solve(shelf.book.repeats());
        }
        QVERIFY(shelf.book.progress().repeats.isEmpty());
        QCOMPARE(shelf.book.progress().rating, rating);
    }

    void puzzlesFollowTheRatingAndTheWeakestTheme()
    {
        const QTemporaryDir dir;
        Shelf shelf(dir);
        for (int round = 0; round < 2; ++round) {
            const int rating = shelf.book.progress().rating;
            const Drill drill = shelf.book.rated();
            QCOMPARE(std::ssize(drill.exercises), PuzzleBook::puzzlesPerDrill);
            for (const Exercise &exercise : drill.exercises) {
                QVERIFY(std::abs(exercise.puzzle.rating - rating) < 300);
                QVERIFY(!exercise.puzzle.has(review::Theme::Renju));
            }
            shelf.solve(drill);
            QVERIFY(shelf.book.progress().rating > rating);
        }
        QCOMPARE(shelf.book.solvedCount(), 2 * PuzzleBook::puzzlesPerDrill);
        QVERIFY(!shelf.book.progress().weakestTheme());
        shelf.fail(shelf.book.rated(review::Theme::FoulTrap));
        QCOMPARE(shelf.book.progress().weakestTheme(), review::Theme::FoulTrap);
    }

    void theNextStepLeadsThroughTheCourseAndKeepsTheStreak()
    {
        const QTemporaryDir dir;
        Shelf shelf(dir);
        shelf.scores.update([day = shelf.today.addDays(-1)](HighScores &scores) {
            scores.addDailyResult(day, {});
        });
        for (int lesson = 0; lesson < 6; ++lesson) {
            QCOMPARE(shelf.book.nextStep().lesson, Lessons::all()[lesson]);
            shelf.solve(shelf.book.nextStep());
        }
        QCOMPARE(shelf.book.nextStep().kind, Drill::Kind::Daily);
        shelf.solve(shelf.book.nextStep());
        QCOMPARE(shelf.book.streak(), 2);
        QCOMPARE(shelf.book.nextStep().kind, Drill::Kind::Rated);

        shelf.book.addMistakes(mistakesToRetry(sloppyGame(), Stone::Black, 3));
        const QString yesterdays = puzzleId(shelf.book.daily().exercises.at(0).puzzle);
        shelf.today = shelf.today.addDays(1);
        QCOMPARE(shelf.book.nextStep().kind, Drill::Kind::Repeat);
        QVERIFY(puzzleId(shelf.book.daily().exercises.at(0).puzzle) != yesterdays);
    }

    void aWeakThemeWithNoNewPuzzlesIsNotTheNextStep()
    {
        const QTemporaryDir dir;
        Shelf shelf(dir);
        for (const Lesson *lesson : Lessons::all())
            shelf.solve(Drill::of(*lesson));
        shelf.solve(shelf.book.daily());
        shelf.fail(shelf.book.rated(review::Theme::FoulTrap));
        QCOMPARE(shelf.book.nextStep().theme, review::Theme::FoulTrap);
        for (int round = 0; round < 4; ++round)
            shelf.fail(shelf.book.rated(review::Theme::FoulTrap));
        QVERIFY(!shelf.book.nextStep().theme);
    }

    void everyLessonCanBePlayedToItsEnd()
    {
        const QTemporaryDir dir;
        Shelf shelf(dir);
        for (const Lesson *lesson : Lessons::all())
            shelf.solve(Drill::of(*lesson));
        QVERIFY(!shelf.book.nextLesson());
    }

    void aUsersProblemsArePosedByTheSolver()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("club.sgf");
        writeFile(path, "(;GM[4]SZ[15]AB[gh][hh][ih]AW[hf][if][jf]PL[B];B[jh])"
                        "(;GM[4]SZ[15]AB[hh][gi][ji]AW[gg][hg][ig]PL[B])"
                        "(;GM[4]SZ[15];B[hh](;W[aa];B[ih];W[ca];B[jh];W[ea];B[kh])(;W[ii]))");
        Sitting sitting(*ProblemFile::read(path, {}));
        DrillController &drill = sitting.controller;
        QCOMPARE(drill.count(), 4);
        for (const review::Goal goal :
             {review::Goal::Win, review::Goal::Defend, review::Goal::Win}) {
            QCOMPARE(sitting.settled(), Status::Solving);
            QCOMPARE(drill.exercise().puzzle.goal, goal);
            drill.goTo(drill.index() + 1);
        }
        QCOMPARE(drill.drill().exercises[2].puzzle.position.moves().size(), 4U);
        QCOMPARE(sitting.settled(), Status::Unposed);

        writeFile(path, "(;GM[4]SZ[15])");
        QCOMPARE(ProblemFile::read(path, {}).error(), "It has no position to solve.");
        writeFile(path, QByteArray("(;GM[4]SZ[15];B[hh])").repeated(ProblemFile::mostProblems + 1));
        QVERIFY(ProblemFile::read(path, {}).error().startsWith("It has more than"));
    }

    void twoCopiesKeepEachOthersProgress()
    {
        const QTemporaryDir dir;
        {
            Shelf one(dir);
            Shelf other(dir);
            one.solve(one.book.daily());
            other.solve(Drill::of(*Lessons::all().front()));
            for (int review = 0; review < 2; ++review)
                other.book.addMistakes(mistakesToRetry(sloppyGame(), Stone::Black, 3));
        }
        const Shelf later(dir);
        QCOMPARE(later.book.solvedCount(), 1);
        QCOMPARE(later.book.progress().lessons.size(), 1);
        QCOMPARE(later.book.progress().ownPuzzles.size(), 1U);
        QVERIFY(later.book.isDailySolved());
    }

    void anUnsolvedWinOfTheFirstFormatIsDueAndTheSecondReadsBack()
    {
        const QJsonObject first{
            {"version", 1}, {"solved", QJsonArray()}, {"missedWins", QJsonArray{raceOfThrees}}};
        const PuzzleProgress migrated = PuzzleProgress::fromJson(first).value();
        QVERIFY(migrated.isDue(puzzleId(migrated.ownPuzzles.at(0)), {2026, 1, 1}));

        QJsonObject second =
            QJsonDocument::fromJson(readFile(LIAN_TEST_DATA "/saves/puzzles-v2.json")).object();
        const QJsonObject written = PuzzleProgress::fromJson(second).value().toJson();
        second.remove("version");
        QCOMPARE(written, second);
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

        const PuzzleProgress progress = folder.load<PuzzleProgress>("puzzles.json").value();
        QCOMPARE(progress.ownPuzzles.at(0).winIn(), 2);
        QVERIFY(progress.solved.contains(puzzleId(progress.ownPuzzles.at(0))));
        QVERIFY(progress.repeats.isEmpty());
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
