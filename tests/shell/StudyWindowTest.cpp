#include "Files.h"
#include "gomoku/Positions.h"
#include "shell/WindowDriver.h"
#include "shell/gomoku/GomokuPage.h"
#include "shell/study/AnalysisPage.h"
#include "shell/study/DrillPage.h"
#include "shell/study/ReviewGraph.h"
#include "shell/widgets/NoticeBar.h"
#include "shell/widgets/Table.h"

#include <QClipboard>

using namespace lian;
using namespace lian::gomoku;
using test::eventually;
using test::pointNamed;

namespace {

struct StudyWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    AnalysisController &analysis() const
    {
        return window.findChild<AnalysisPage *>()->controller();
    }
    DrillController &drill() const { return window.findChild<DrillPage *>()->controller(); }
    std::string moves() const { return formatMoves(analysis().document().state().moves(), 15); }

    [[nodiscard]] bool paste(const QString &text) const
    {
        QGuiApplication::clipboard()->setText(text);
        type(Qt::Key_V, Qt::ControlModifier);
        return eventually([this] { return shown<AnalysisPage>() != nullptr; });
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
        w.click(w.drill().exercise().answer.front());
        QVERIFY(eventually([&] { return w.message().title == "Well done!"; }));

        w.window.run(Command::History);
        QCOMPARE(w.shown<Dialog>()->findChild<Table *>()->topLevelItemCount(), 1);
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
        QVERIFY(w.press("Find Win"));
        QVERIFY(eventually([&] { return w.message().title == "Black wins in 2 moves"; }));
        QCOMPARE(
            w.shown<GridView>()->cellData(w.analysis().forcedWin()[2], GomokuModel::LineNumberRole),
            3);

        QVERIFY(w.press("Play On") && w.press("Start"));
        const GomokuController &game = w.shown<GomokuPage>()->controller();
        QCOMPARE(game.state().moves().size(), 6U);
        QVERIFY(game.awaitsInput());
    }

    void aBrokenFileLeavesTheBoardAloneAndAnEncodingCanBeChosen()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        QVERIFY(w.paste("h8"));
        test::writeFile(dir.filePath("cut.sgf"), "(;GM[4]SZ[15];B[h");
        w.window.navigator().openFile(dir.filePath("cut.sgf"));
        QVERIFY(eventually([&] { return w.shown<NoticeBar>() != nullptr; }));
        QCOMPARE(w.moves(), "h8");

        w.analysis().newBoard(Rule::Freestyle, 15);
        test::writeFile(dir.filePath("gb.sgf"), "(;GM[4]SZ[15]PB[\xd0\xa1\xc3\xf7];B[hh])");
        w.window.navigator().openFile(dir.filePath("gb.sgf"));
        QVERIFY(eventually([&] { return w.message().tone == Card::Tone::Warning; }));
        QVERIFY(w.press("Choose an Encoding…"));
        auto *list = w.shown<Dialog>()->findChild<Table *>();
        list->setCurrentItem(list->findItems("GB18030", Qt::MatchExactly).front());
        QVERIFY(w.press("Open"));
        QVERIFY(eventually([&] { return w.analysis().document().record().black == "小明"; }));
        QCOMPARE(w.settings->recentFiles, QStringList(dir.filePath("gb.sgf")));
    }

    void aSetUpPositionIsNotSavedOverTheGame()
    {
        const QTemporaryDir dir;
        StudyWindow w(dir);
        test::writeFile(dir.filePath("game.sgf"), "(;GM[4]SZ[15];B[hh])");
        w.window.navigator().openFile(dir.filePath("game.sgf"));
        QVERIFY(eventually([&] { return w.analysis().canSaveInPlace(); }));
        QVERIFY(w.press("Set Up"));
        w.click({0, 0});
        QCOMPARE(w.analysis().document().state().board().at({0, 0}), Stone::Black);
        QVERIFY(!w.analysis().canSaveInPlace());
    }

    void aSolvedPuzzleStaysSolved()
    {
        const QTemporaryDir dir;
        {
            const StudyWindow w(dir);
            QVERIFY(w.press("Puzzles"));
            while (w.drill().status() != DrillController::Status::Solved) {
                QVERIFY(w.press("Hint"));
                QVERIFY(eventually([&] { return w.drill().hint().has_value(); }));
                w.click(*w.drill().hint());
                QVERIFY(eventually(
                    [&] { return w.drill().status() != DrillController::Status::Checking; }));
            }
        }
        const StudyWindow w(dir);
        QVERIFY(w.press("Puzzles"));
        QCOMPARE(w.drill().index(), 1);
    }

    void aDiagramShowsTheMoveOrder()
    {
        const auto diagram = [](const char *moves) {
            return Exporter::diagram(test::played(moves), BoardSkin::Kaya);
        };
        QVERIFY(diagram("h8i9g7a1") != diagram("g7i9h8a1"));
    }
};

QTEST_MAIN(StudyWindowTest)
#include "StudyWindowTest.moc"
