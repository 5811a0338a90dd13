#include "Files.h"
#include "core/Random.h"
#include "gomoku/Positions.h"
#include "records/RecordFile.h"
#include "study/AnalysisController.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::test;
using WinSearch = AnalysisController::WinSearch;

namespace {

constexpr auto samplePath = LIAN_TEST_DATA "/records/game.sgf";
/// White has just ignored an open three.
constexpr auto blunderedGame = "h8h9i8i9j8a1";

struct Bench
{
    explicit Bench(const QTemporaryDir &dir)
        : folder(dir.path())
    {
        analysis.resume();
    }

    SharedEngine engine;
    DataFolder folder;
    AnalysisController analysis{
        engine, folder, {.live = 20'000, .forcedWin = 20'000, .review = 2'000}};
    RecordDocument &document = analysis.document();
};

std::string lineOf(const RecordDocument &document)
{
    std::string text;
    for (const ListedMove &move : document.line())
        text += formatMove(move.move, document.record().boardSize());
    return text;
}

void editAtRandom(RecordDocument &document, Random &random)
{
    const Point point{random.below(3), random.below(3)};
    const std::vector<std::function<void()>> edits{
        [&] { document.play(point); },
        [&] { document.playLine({point, point + Point{1, 0}}); },
        [&] { document.promote(); },
        [&] { document.remove(); },
        [&] { document.setComment(QString::number(random.below(3)).remove(u'0')); },
        [&] { document.setPlayers(QString::number(point.x), {}); },
        [&] { document.setRule(random.pick(std::vector{Rule::Caro, Rule::Renju})); },
        [&] { document.setUpStone(point, Stone::White); },
    };
    // Setting up empties the tree, so it is kept rare.
    random.pick(std::vector(edits.begin(), edits.end() - (random.chance(20) ? 0 : 1)))();
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void stepsAlongAVariationAndBack()
    {
        RecordDocument document;
        document.reset(records::readFile(samplePath)->games.front());
        QCOMPARE(document.line()[2].variations, 2);
        document.goTo(document.line()[2].node);
        document.goToSibling(-1);
        QCOMPARE(document.comment(), "Or this");
        document.goToStart();
        document.goToEnd();
        QCOMPARE(lineOf(document), "h8i9j8");
        document.goBack();
        QCOMPARE(document.nextMoves().size(), 2U);
        document.play(pointNamed("g7"));
        document.goForward();
        QCOMPARE(document.state().moves().back(), pointNamed("b14"));
        QVERIFY(!document.canUndo());
    }

    void declinesAFoul()
    {
        RecordDocument document;
        Record record;
        record.rule = Rule::Renju;
        record.start.board = played("f8a1g8a3h6a5h7").board();
        document.reset(record);
        const QSignalSpy declined(&document, &RecordDocument::foulDeclined);
        document.play(pointNamed("h8"));
        QCOMPARE(declined.size(), 1);
        QCOMPARE(document.moveNumber(), 0);
        document.play(std::nullopt);
        QVERIFY(!document.setRule(Rule::Freestyle));
    }

    void everyEditIsUndoneAndRedone()
    {
        Random random(3);
        RecordDocument document;
        std::map<quint64, Record> versions{{document.version(), document.record()}};
        for (int step = 0; step < 600; ++step) {
            if (random.chance(35))
                document.goBack();
            editAtRandom(document, random);
            versions.emplace(document.version(), document.record());
            if (random.chance(10))
                document.undo();
            QVERIFY(document.record() == versions.at(document.version()));
        }
        QVERIFY(versions.size() > 200);
        while (document.canUndo()) {
            document.undo();
            QVERIFY(document.record() == versions.at(document.version()));
        }
        QVERIFY(document.record() == Record());
        while (document.canRedo()) {
            document.redo();
            QVERIFY(document.record() == versions.at(document.version()));
        }
    }

    void opensEditsAndSaves()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        RecordLoader loader;
        connect(&loader, &RecordLoader::loaded, this,
                [&](const LoadedFile &file) { bench.analysis.open(file); });
        loader.load(samplePath);
        QTRY_COMPARE(bench.analysis.path(), samplePath);
        QVERIFY(!bench.analysis.isModified());
        bench.document.setComment("a");
        bench.document.setComment("ab");
        QVERIFY(bench.analysis.isModified());

        QSignalSpy saved(&bench.analysis, &AnalysisController::saved);
        QSignalSpy failed(&bench.analysis, &AnalysisController::saveFailed);
        bench.analysis.save(dir.filePath("absent/a.sgf"));
        bench.analysis.save(dir.filePath("a.psq"));
        QVERIFY(saved.wait());
        QCOMPARE(failed.size(), 1);
        QVERIFY(bench.analysis.isModified());
        bench.analysis.save(dir.filePath("a.sgf"));
        QVERIFY(saved.wait());
        QVERIFY(!bench.analysis.isModified() && bench.analysis.canSaveInPlace());
        QVERIFY(records::readFile(bench.analysis.path())->games.front() == bench.document.record());
        bench.document.undo();
        QCOMPARE(bench.document.comment(), "Root");
        QVERIFY(bench.analysis.isModified());

        QSignalSpy unread(&loader, &RecordLoader::failed);
        loader.load(dir.filePath("absent.sgf"));
        QVERIFY(unread.wait());
    }

    void aBadPasteLeavesTheBoardAlone()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        const QSignalSpy failed(&bench.analysis, &AnalysisController::pasteFailed);
        const QSignalSpy noticed(&bench.analysis, &AnalysisController::noticed);
        bench.analysis.newBoard(Rule::Caro, 19);
        bench.analysis.paste("1. H8 I9 2. H8");
        bench.analysis.paste("hello");
        QCOMPARE(bench.analysis.moveString(), "h8i9");
        QCOMPARE(bench.document.state().rules(), (Rules{Rule::Caro, 19}));
        QCOMPARE(noticed.size(), 1);
        QCOMPARE(failed.size(), 1);
    }

    void closingLosesNothing()
    {
        const QTemporaryDir dir;
        Record left;
        {
            Bench bench(dir);
            bench.analysis.paste("h8i9g7");
            bench.document.goBack();
            bench.document.setComment("连]");
            left = bench.document.record();
        }
        QVERIFY(Bench(dir).analysis.isModified()); // Closed again before the draft was read.
        const Bench bench(dir);
        QTRY_VERIFY(!bench.analysis.isRestoring());
        QVERIFY(bench.document.record() == left);
        QCOMPARE(bench.analysis.moveString(), "h8i9");
        QVERIFY(bench.analysis.isModified());
    }

    void readsTheFirstDraftFormat()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("analysis-1.json"),
                  readFile(LIAN_TEST_DATA "/saves/analysis-v1.json"));
        const Bench bench(dir);
        QTRY_COMPARE(bench.analysis.moveString(), "h8i9");
        QCOMPARE(lineOf(bench.document), "h8i9g7b14m2");
        QVERIFY(!bench.analysis.isModified() && bench.analysis.canSaveInPlace());
    }

    void liveAnalysisFollowsTheBoardAndGoesIdle()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.analysis.setLive(true);
        bench.analysis.paste(blunderedGame);
        QTRY_VERIFY(!bench.analysis.isAnalysing());
        QCOMPARE(bench.analysis.analysis().lines.size(), 3U);
        QCOMPARE(bench.analysis.analysis().lines.front().score, search::winIn(3));
        QVERIFY(!bench.engine.worker.isBusy());
        bench.document.goBack();
        QVERIFY(bench.analysis.analysis().lines.empty());
    }

    void theEngineServesEveryTaskInTurn()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        AnalysisController &analysis = bench.analysis;
        analysis.paste(blunderedGame);
        analysis.setLive(true);
        analysis.startReview();
        analysis.findForcedWin();
        analysis.suspend();
        analysis.resume();
        QTRY_VERIFY(!analysis.isAnalysing());
        QCOMPARE(analysis.winSearch(), WinSearch::Found);
        QCOMPARE(analysis.forcedWin().size(), 3U);
        QVERIFY(analysis.review().results().isComplete());
        QVERIFY(analysis.reviewOf(bench.document.node())->isMistake());

        bench.document.remove();
        QCOMPARE(analysis.winSearch(), WinSearch::NotAsked);
        QCOMPARE(analysis.review().results().moveCount(), 0);
    }

    void aCancelledReviewKeepsItsResults()
    {
        SharedEngine engine;
        ReviewController controller(engine, 2'000);
        QSignalSpy finished(&controller, &ReviewController::finished);
        connect(&controller, &ReviewController::changed, this, [&, once = true]() mutable {
            if (controller.results().reviewedCount() == 2 && std::exchange(once, false))
                controller.cancel();
        });
        controller.start(review::Review(played(blunderedGame)));
        QTRY_VERIFY(!controller.isRunning());
        QCOMPARE(controller.results().reviewedCount(), 2);
        controller.proceed();
        QVERIFY(finished.wait());
        QCOMPARE(controller.results().turningPoint(), 5);
    }

    void suspendingSparesAnotherUsersJob()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.analysis.setLive(true);
        bool isDone = false;
        bench.engine.worker.run([](const std::stop_token &) { return true; },
                                [&](bool result) { isDone = result; });
        bench.analysis.suspend();
        QTRY_VERIFY(isDone);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
