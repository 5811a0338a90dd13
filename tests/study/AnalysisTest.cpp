#include "Files.h"
#include "core/Random.h"
#include "gomoku/Notation.h"
#include "gomoku/Positions.h"
#include "records/Collector.h"
#include "records/RecordFile.h"
#include "study/AnalysisController.h"
#include "study/AnalysisDraft.h"
#include "study/SavableRecord.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::test;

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
        engine, folder, {.live = 20'000, .question = 20'000, .review = 2'000}};
    RecordDocument &document = analysis.document();
    RecordKeeper &keeper = analysis.keeper();

    void open(const QByteArray &text)
    {
        const Record record = records::read(text)->games.front();
        keeper.open(record, record.lineEnd());
    }

    const std::vector<gomocup::Candidate> &candidates() const
    {
        return analysis.live().findings().candidates;
    }

    std::string moves() const { return formatMoves(document.state().moves(), 15); }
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
        [&] { document.setFacts({.black = std::to_string(point.x)}); },
        [&] {
            if (const auto turned = moved(document.record(), {{.transposes = true}}))
                document.rework(RecordDocument::Rework::Motion, std::make_shared<Record>(*turned));
        },
        [&] { document.setMark(point, {QString::number(random.below(3)).remove(u'0')}); },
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
        document.reset(records::read(readFile(samplePath))->games.front());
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
    }

    void aRuleIsChangedOnlyIfEveryMoveIsLegalUnderIt()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        QSignalSpy refused(&bench.analysis, &AnalysisController::refused);
        bench.open("h8");
        bench.analysis.changeRule(Rule::Renju);
        QCOMPARE(bench.document.record().rule, Rule::Freestyle); // It does not wait for the check.
        QTRY_COMPARE(bench.document.record().rule, Rule::Renju);

        bench.analysis.changeRule(Rule::Caro);
        bench.document.play(std::nullopt); // A pass, while the check is under way.
        QVERIFY(refused.wait());
        QCOMPARE(bench.document.record().rule, Rule::Renju);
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

    void aSaveMarksOnlyWhatItWrote()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.open("h8");
        bench.document.setComment("a");
        const Savable snapshot = bench.keeper.savable();
        bench.document.play(pointNamed("a1"));
        QVERIFY(!snapshot.onSaved({"/a.sgf"}) && bench.keeper.isModified());
        bench.document.undo();
        QVERIFY(!bench.keeper.isModified());
        QCOMPARE(bench.keeper.origin().path, "/a.sgf");

        bench.open("i9");
        QVERIFY(!snapshot.onSaved({"/a.sgf"}) && bench.keeper.origin().path.isEmpty());
    }

    void closingLosesNothing()
    {
        const QTemporaryDir dir;
        Record left;
        {
            Bench bench(dir);
            bench.open("h8i9g7");
            bench.document.goBack();
            bench.document.setComment("连]");
            left = bench.document.record();
        }
        QVERIFY(Bench(dir).keeper.isRestoring()); // Closed again before the draft was read.
        const Bench bench(dir);
        QTRY_VERIFY(!bench.keeper.isRestoring());
        QVERIFY(bench.document.record() == left);
        QCOMPARE(bench.moves(), "h8i9");
        QVERIFY(bench.keeper.isModified());
    }

    void readsEveryDraftFormat()
    {
        for (const QString version : {"1", "2"}) {
            const QTemporaryDir dir;
            writeFile(dir.filePath("analysis-1.json"),
                      readFile(LIAN_TEST_DATA "/saves/analysis-v" + version + ".json"));
            const Bench bench(dir);
            QTRY_VERIFY(!bench.keeper.isRestoring());
            QCOMPARE(bench.moves(), "h8i9");
            QCOMPARE(lineOf(bench.document), "h8i9g7b14m2");
            QVERIFY(!bench.keeper.isModified() && bench.keeper.origin().path.endsWith("game.sgf"));
            QCOMPARE(bench.keeper.origin().digest.isEmpty(), version == "1");
        }
    }

    void aDraftThatDoesNotLoadIsKept()
    {
        const QTemporaryDir dir;
        QJsonObject json =
            QJsonDocument::fromJson(readFile(LIAN_TEST_DATA "/saves/analysis-v1.json")).object();
        json["packedSgf"] = QString(qCompress("(;B[hh];W[").toBase64());
        const QByteArray draft = QJsonDocument(json).toJson();
        writeFile(dir.filePath("analysis-1.json"), draft);
        {
            const Bench bench(dir);
            QTRY_VERIFY(!bench.keeper.isRestoring());
            bench.document.play(pointNamed("a1"));
        }
        QCOMPARE(readFile(dir.filePath("analysis-1.json.kept-1")), draft);
    }

    void aDraftIsNotHeldToTheLimitsOfAFile()
    {
        // Each of these values sets up 361 stones, and each stone counts as a move.
        const QByteArray sgf =
            "(;SZ[19]AE" + QByteArray("[aa:ss]").repeated(records::maxMoves / 361 + 1) + ";B[hh])";
        QVERIFY(!records::read(sgf));
        QVERIFY(AnalysisDraft::fromJson({{"packedSgf", QString(qCompress(sgf).toBase64())},
                                         {"moves", ""},
                                         {"path", ""},
                                         {"digest", ""},
                                         {"modified", true}}));
    }

    void aRecordThatCouldNotBeOpenedAgainIsNotWritten()
    {
        Record record;
        record.black = std::string(2 << 20, 'x');
        const Savable savable = savableRecord(std::make_shared<const Record>(record));
        QVERIFY(savable.encode("sgf"));
        QVERIFY(savable.encode("psq").error().contains("open it again"));
    }

    void nobodyHearsOfANewRecordWhileOldResultsStand()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.open("(;GM[4]SZ[19];B[pp];W[oo];B[pq];W[op];B[qq])");
        bench.analysis.startReview();
        bench.analysis.live().setOn(true);
        QTRY_VERIFY(!bench.analysis.live().isThinking());

        QList<std::size_t> resultsSeen;
        connect(&bench.analysis, &AnalysisController::changed, this, [&] {
            resultsSeen << bench.candidates().size() + bench.analysis.reviewedNodes().size();
        });
        bench.open("(;SZ[9])");
        QCOMPARE(resultsSeen, QList<std::size_t>{0});
    }

    void liveAnalysisFollowsTheBoardAndGoesIdle()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.analysis.live().setOn(true);
        bench.open(blunderedGame);
        QTRY_VERIFY(!bench.analysis.live().isThinking());
        QCOMPARE(bench.candidates().size(), 3U);
        QCOMPARE(bench.candidates().front().pliesToFive, 3);

        bench.document.goBack();
        QVERIFY(bench.candidates().empty());
    }

    void theEngineServesEveryTaskInTurn()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        AnalysisController &analysis = bench.analysis;
        bench.open(blunderedGame);
        analysis.live().setOn(true);
        analysis.startReview();
        analysis.ask(review::Question{});
        analysis.suspend();
        analysis.resume();
        QTRY_VERIFY(!Worker::isAnyBusy());
        QCOMPARE(analysis.finding().value().line.size(), 3U);
        QVERIFY(analysis.review().results().isComplete());
        QVERIFY(analysis.reviewOf(bench.document.node())->isMistake());

        bench.document.remove();
        QVERIFY(!analysis.question() && !analysis.finding());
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
        QCOMPARE(controller.story().value().turningPoint(), 5);
    }

    void suspendingSparesAnotherUsersJob()
    {
        const QTemporaryDir dir;
        Bench bench(dir);
        bench.analysis.ask(review::Question{});
        bool isDone = false;
        EngineLease other(bench.engine);
        other.run([](search::Engine &, const std::stop_token &) { return true; },
                  [&](bool result) { isDone = result; });
        bench.analysis.suspend();
        QTRY_VERIFY(isDone);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
