#include "Files.h"
#include "gomoku/Positions.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/analysis/CommentBox.h"
#include "ui/analysis/ReviewGraph.h"
#include "ui/kit/ListView.h"
#include "ui/kit/NoticeBar.h"

#include "ui/analysis/MoveListCard.h"
#include <QClipboard>
#include <QScrollBar>

using namespace lian;
using namespace lian::gomoku;
using test::eventually;
using test::pointNamed;

namespace {

struct StudyWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    AnalysisController &analysis() const { return profile.workbench().current(); }
    DrillController &drill() const { return profile.drill; }
    std::string moves() const { return formatMoves(analysis().document().state().moves(), 15); }

    const GomokuMarks &marks() const
    {
        return static_cast<const GomokuModel &>(shown<GridView>()->model()).marks();
    }

    [[nodiscard]] bool solveByHints() const
    {
        while (drill().status() == DrillController::Status::Solving) {
            while (press("Hint"))
                settle();
            click(marks().hint.value());
            settle();
        }
        return drill().status() == DrillController::Status::Solved;
    }

    [[nodiscard]] bool paste(const QString &text) const
    {
        QGuiApplication::clipboard()->setText(text);
        type(Qt::Key_V, Qt::ControlModifier);
        settle();
        return shown<AnalysisPage>() != nullptr;
    }
};

} // namespace

class StudyWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aFinishedGameIsReviewedWithOneClickAndItsMistakeRetried()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QVERIFY(w.press("Two Players"));
        for (const Move move : *parseMoves("h8h9i8i9j8a1g8f8k8", 15))
            w.click(*move);
        QVERIFY(w.press("Review"));
        QVERIFY(eventually([&] { return w.analysis().review().results().isComplete(); }));

        auto *graph = w.shown<ReviewGraph>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, {graph->width() * 6 / 9, 10});
        QCOMPARE(w.moves(), "h8h9i8i9j8a1");
        QVERIFY2(w.message().text.contains("open three"), qPrintable(w.message().text));

        QVERIFY(w.press("Retry Mistakes"));
        w.settle();
        w.click(w.drill().exercise().puzzle.solution.front());
        QVERIFY(eventually([&] { return w.message().title == "Well done!"; }));

        w.window.run(command::history);
        QCOMPARE(w.shown<Dialog>()->findChild<ListView *>()->model()->rowCount(), 1);
    }

    void variationsAreAddedSteppedThroughAndDeleted()
    {
        const QTemporaryDir dir;
        const StudyWindow w(dir);
        QVERIFY(w.paste("1. H8 I9 2. G7"));
        w.type(Qt::Key_Left);
        w.click(pointNamed("a1"));
        QCOMPARE(w.moves(), "h8i9a1");
        w.type(Qt::Key_Up);
        QCOMPARE(w.moves(), "h8i9g7");
        w.type(Qt::Key_Delete);
        w.type(Qt::Key_Home);
        w.type(Qt::Key_End);
        w.type(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "h8i9a1");
    }

    void aForcedWinIsNumberedAndCanBePlayedOn()
    {
        const QTemporaryDir dir;
        const StudyWindow w(dir);
        QVERIFY(w.paste("h8a1i8a3j8a5"));
        QVERIFY(w.press("VCF"));
        QVERIFY(eventually([&] { return w.message().title == "VCF · Black wins in 2 moves"; }));
        QCOMPARE(w.shown<GridView>()->cellData(w.analysis().finding()->line[2],
                                               GomokuModel::LineNumberRole),
                 3);

        QVERIFY(w.press("Play On") && w.press("Start"));
        const LocalGomoku &game = w.profile.gomoku.controller();
        QCOMPARE(game.state().moves().size(), 6U);
        QVERIFY(game.awaitsInput());
    }

    void aBrokenFileLeavesTheBoardAloneAndAnEncodingCanBeChosen()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QVERIFY(w.paste("h8"));
        test::writeFile(dir.filePath("cut.sgf"), "(;GM[4]SZ[15];B[h");
        w.openFile(dir.filePath("cut.sgf"));
        QVERIFY(eventually([&] { return w.shown<NoticeBar>() != nullptr; }));
        QCOMPARE(w.moves(), "h8");

        test::writeFile(dir.filePath("gb.sgf"), "(;GM[4]SZ[15]PB[\xd0\xa1\xc3\xf7];B[hh])");
        w.openFile(dir.filePath("gb.sgf"));
        QVERIFY(eventually([&] { return w.message().tone == Card::Tone::Warning; }));
        QVERIFY(w.press("Choose an Encoding…"));
        auto *list = w.shown<Dialog>()->findChild<ListView *>();
        list->setChosenRow(records::encodings().indexOf("GB18030"));
        QVERIFY(w.press("Open"));
        QVERIFY(eventually([&] { return w.analysis().document().record().black == "小明"; }));
        QVERIFY(!w.shown<NoticeBar>());
        QCOMPARE(w.settings->recentFiles, QStringList(dir.filePath("gb.sgf")));
    }

    void aBadPasteLeavesTheBoardAlone()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QVERIFY(w.paste("(;SZ[19]RU[caro])") && w.paste("1. H8 I9 2. H8"));
        QVERIFY2(w.message().text.contains("Move 3"), qPrintable(w.message().text));
        QVERIFY(w.paste("hello") && w.shown<NoticeBar>());
        QCOMPARE(w.analysis().document().moveNumber(), 2);
        QCOMPARE(w.analysis().document().state().rules(), (Rules{Rule::Caro, 19}));

        QGuiApplication::clipboard()->setText("a1");
        w.window.run(command::pasteMoves);
        QCOMPARE(w.analysis().document().moveNumber(), 2); // The window does not wait for it.
    }

    void aFilesNoticeAndScrollPositionGoWithIt()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QByteArray moves;
        for (const Point point : PointRange(4, 15))
            moves += formatMove(Point{point.x * 2 + point.y / 2 % 2, point.y}, 15).c_str();
        for (const QByteArray &ending : {QByteArray("a15"), QByteArray()}) {
            test::writeFile(dir.filePath("game.txt"), moves + ending);
            w.openFile(dir.filePath("game.txt"));
            w.settle();
            QCOMPARE(w.message().text.contains("were dropped"), !ending.isEmpty());
            QVERIFY(!w.shown<NoticeBar>());
            const auto *list = w.shown<MoveListCard>()->findChild<ListView *>();
            QCOMPARE(list->verticalScrollBar()->value(), 0);
            w.window.run(command::last);
            QVERIFY(list->verticalScrollBar()->value() > 0);
        }
    }

    void aHugeCommentIsShownInPartAndKeptWhole()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        const QString comment(300'000, u'x');
        QVERIFY(w.paste("(;C[" + comment + "];B[hh])"));
        auto *box = w.shown<CommentBox>();
        const auto isCheapToLayOut = [box] {
            return box->toPlainText().size() < 2 * CommentBox::longestShown
                   && box->wordWrapMode() == QTextOption::WrapAnywhere;
        };
        QGuiApplication::clipboard()->setText(comment);
        box->paste();
        QVERIFY(isCheapToLayOut());
        QCOMPARE(w.analysis().document().comment(), comment);

        w.window.run(command::first);
        QTest::keyClicks(box, "typed");
        QVERIFY(isCheapToLayOut());
        QCOMPARE(w.analysis().document().comment(), comment);
    }

    void aGameThatEndsAgainIsInTheHistoryOnce()
    {
        const QTemporaryDir dir;
        for (int launch = 0; launch < 2; ++launch) {
            const StudyWindow w(dir);
            QVERIFY(w.press(launch == 0 ? "Two Players" : "Continue"));
            for (int ending = 0; ending < 2; ++ending) {
                w.click({launch, ending});
                QVERIFY(w.press("Resign") && w.press("Resign") && w.press("Undo"));
            }
            QCOMPARE(w.profile.archive.entries().size(), 1U);
        }
        QCOMPARE(QDir(dir.filePath("games")).entryList(QDir::Files).size(), 1);
    }

    void aReviewOpensWithItsStoryAndStepsThroughALine()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QVERIFY(w.paste("h8h9i8i9j8a1g8f8k8"));
        w.window.run(command::first); // Where a file opens.
        QVERIFY(w.press("Review"));
        QVERIFY(eventually([&] { return w.message().title == "Where White went wrong: move 6"; }));
        QVERIFY2(w.message().text.contains("would have stopped it"), qPrintable(w.message().text));
        QVERIFY(!w.marks().rows.empty() && w.marks().hint);

        QVERIFY(w.press("Show What Follows"));
        QVERIFY(w.message().text.endsWith("makes an open four."));
        QCOMPARE(w.marks().line.size(), 1U);
        QVERIFY(w.press("Show the Next Stone"));
        w.type(Qt::Key_Right);
        QVERIFY(w.message().text.endsWith("makes five."));
        QVERIFY(w.press("Back to the Game") && w.press("Show the Better Move"));
        QVERIFY(w.marks().faint.contains(pointNamed("a1"))
                && w.marks().labels.contains(pointNamed("a1")));
        w.type(Qt::Key_Left);
        QCOMPARE(w.moves(), "h8h9i8i9j8a1");
        QVERIFY(w.press("Lesson: Open threes"));
        w.settle();
        QCOMPARE(w.drill().drill().lesson->id, "open-three");
    }

    void aLessonAndAPuzzleStayDone()
    {
        const QTemporaryDir dir;
        {
            StudyWindow w(dir);
            QVERIFY(w.press("Learn"));
            w.settle();
            QVERIFY(w.press("Start"));
            w.click({0, 0});
            w.settle();
            QVERIFY(w.press("Try Again"));
            do
                QVERIFY(w.solveByHints());
            while (w.drill().nextOpen() && w.press("Next"));
            QCOMPARE(w.message().title, "Lesson finished!");
            QVERIFY(w.press("Back to Learn") && w.press("Daily Puzzle") && w.solveByHints());
        }
        const StudyWindow w(dir);
        QVERIFY(w.press("Learn"));
        w.settle();
        QVERIFY(w.profile.puzzles.isDailySolved());
        QVERIFY(w.press("Start"));
        QCOMPARE(w.drill().drill().lesson, Lessons::all()[1]);
    }

    void problemsOpenFromAFileOrSayWhyNot()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        w.window.router().open(OpenProblems{dir.filePath("none.sgf")});
        QVERIFY(eventually([&] { return w.shown<NoticeBar>() != nullptr; }));
        test::writeFile(dir.filePath("club.sgf"),
                        "(;GM[4]SZ[15]AB[gh][hh][ih]AW[hf][if][jf]PL[B])");
        w.window.run(command::openProblems);
        QVERIFY(w.pickFile(dir.filePath("club.sgf")));
        QVERIFY(eventually([&] { return w.drill().status() == DrillController::Status::Solving; }));
        QCOMPARE(w.message().title, "Black wins in 2 moves");
    }

    void theCoachWarnsAndHintsInStepsInEachGame()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        const LocalGomoku &game = w.profile.gomoku.controller();
        w.window.router().open(PlayOn{test::played("h8g9g7h9a15i9"), {}});
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(w.marks().rows.size(), 1U);
            w.click({0, 14});
            w.settle();
            w.click({0, 14}); // A double click is no answer.
            w.settle();
            QCOMPARE(w.message().title, "Are you sure?");
            QVERIFY(w.message().text.contains("open three unanswered"));
            QVERIFY(w.press("Show the Next Stone") && w.press("Think Again"));
            QVERIFY(!game.hasBegun());

            QVERIFY(w.press("Hint"));
            w.settle();
            QVERIFY(w.message().text.contains("open three") && !w.marks().area && !w.marks().hint);
            QVERIFY(w.press("Hint") && w.marks().area && !w.marks().hint);
            QVERIFY(w.press("Hint") && w.marks().hint && !w.isEnabled(command::hint));

            w.click({0, 14});
            w.settle();
            QVERIFY(w.press("Play It Anyway") && game.hasBegun());
            w.settle();
            QVERIFY(w.press("Resign") && w.press("Resign"));
            QVERIFY(w.profile.archive.entries().front().game->isAssisted);
            QVERIFY(w.press("Play Again"));
        }
    }

    void theCoachWarnsOfLosingARaceThatWasWon()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        w.window.router().open(PlayOn{test::played("h8a1i8a2j8a3k8a4"), {}});
        w.click(pointNamed("o15"));
        w.settle();
        QCOMPARE(w.message().title, "Are you sure?");

        HighScores scores;
        for (int game = 0; game < HighScores::streakForAdvice; ++game)
            scores.addGomokuResult(1, GameResult::Win, w.profile.gomoku.controller().game().help());
        QCOMPARE(scores.gomokuTallies[1].assistedWins, HighScores::streakForAdvice);
        QCOMPARE(scores.advisedLevel(1), 2);
    }

    void theCoachTellsOfAShortWinUnlessItIsOff()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        w.settings.set(&Preferences::coaching, Coaching::Never);
        w.window.router().open(PlayOn{test::played("f8a1g8a15i6o1i7o15"), {}});
        w.settle();
        QVERIFY(!w.message().text.contains("Coach") && !w.profile.gomoku.controller().isAssisted());
        w.settings.set(&Preferences::coaching, Coaching::LowLevels);
        w.settle();
        QVERIFY2(w.message().text.contains("win in 3 moves"), qPrintable(w.message().text));
        QVERIFY(w.profile.gomoku.controller().isAssisted());
    }

    void theAdaptiveOpponentEasesOffAndAHandicapIsLaidOut()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        const LocalGomoku &game = w.profile.gomoku.controller();
        w.profile.scores.update([](HighScores &scores) { scores.adaptation.strength = {300}; });
        w.settings.set(&Preferences::gomoku,
                       {.players = {{}, {.kind = PlayerKind::Computer, .adapts = true}}});
        w.settings.set(&Preferences::handicap, 3);
        w.window.run(command::playGomoku);
        for (const int level : {3, 2}) {
            QCOMPARE(game.players().second.level, level);
            QVERIFY(game.isWholeGame());
            w.click({7, 7});
            w.settle();
            QVERIFY(w.press("Resign") && w.press("Resign") && w.press("Play Again"));
        }
        QVERIFY(w.profile.scores.highScores().gomokuTallies.isEmpty());

        w.settings.set(&Preferences::gomoku, {.players = {}});
        w.window.run(command::playGomoku);
        QCOMPARE(game.state().board().count(Stone::Black), 3);
        QCOMPARE(game.state().colourToMove(), Stone::Black);
    }
};

QTEST_MAIN(StudyWindowTest)
#include "StudyWindowTest.moc"
