#include "gomoku/Positions.h"
#include "records/RecordFile.h"
#include "study/TreeLayout.h"
#include "study/Workbench.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

// What is done to a whole book, and what is asked about its positions.

using namespace lian;
using namespace lian::gomoku;
using test::pointNamed;
using Kind = review::Question::Kind;

namespace {

Record sgf(const QByteArray &text)
{
    return records::read(text)->games.front();
}

NodeId nodeAfter(const Record &record, std::string_view moves)
{
    GameTree tree = record.tree;
    NodeId node = NodeId::Root;
    for (const Move move : *parseMoves(moves, record.boardSize()))
        node = tree.follow(node, actionFor(move));
    if (tree.size() != record.tree.size())
        qFatal("The record has no such line");
    return node;
}

review::Finding answerOn(std::string_view moves, review::Question question)
{
    search::Engine engine;
    return review::answer(engine, test::played(moves), question, 20'000);
}

} // namespace

class BookWorkTest : public QObject
{
    Q_OBJECT

private slots:
    void stonesAndMarksMoveTogether()
    {
        const Record record = sgf("(;AB[bc]PL[B]LB[cd:A];B[hg]TR[hg](;W[ig])(;W[]))");
        QVERIFY(moved(record, {.shift = {1, 0}})
                == sgf("(;AB[cc]PL[B]LB[dd:A];B[ig]TR[ig](;W[jg])(;W[]))"));
        QVERIFY(!moved(record, {.shift = {-2, 0}}));

        QVERIFY(!moved(sgf("(;RU[renju]OA[rif h8];B[hh])"), {.shift = {1, 0}}));

        Record turned = record;
        for (int quarter = 1; quarter <= 4; ++quarter) {
            turned = moved(turned, {{.mirrorsRows = true, .transposes = true}}).value();
            QCOMPARE(turned == record, quarter == 4);
        }
    }

    void aMergedBookAddsItsLinesAndComments()
    {
        const Record ours = sgf("(;B[hh];W[hg]C[Direct];B[ig])");
        const Record theirs = sgf("(;B[hh](;W[hg]C[Sharp]LB[gg:A];B[if])(;W[ig]))");
        const Record merged = grafted(ours, NodeId::Root, theirs, NodeId::Root).value();
        QCOMPARE(merged.mainLine(), ours.mainLine());
        QCOMPARE(merged.tree.size(), 6);
        const NodeId shared = nodeAfter(merged, "h8h9");
        QVERIFY(merged.tree.comment(shared).starts_with("Direct"));
        QVERIFY(merged.tree.comment(shared).ends_with("Sharp"));
        QCOMPARE(records::marksAt(merged, shared).at(pointNamed("g9")).label, "A");
        QVERIFY(grafted(merged, NodeId::Root, theirs, NodeId::Root) == merged);
    }

    void aPastedBranchIsTurnedToFit()
    {
        const Record from = sgf("(;B[hh];W[hg];B[ig];W[if];B[jf])");
        const Record mirrored = sgf("(;B[hh];W[hg];B[gg])");
        const NodeId branch = nodeAfter(from, "h8h9i9i10");
        QVERIFY(grafted(mirrored, mirrored.lineEnd(), from, branch)
                == sgf("(;B[hh];W[hg];B[gg];W[gf];B[ff])"));
        const Record taken = sgf("(;B[if])");
        QVERIFY(!grafted(taken, taken.lineEnd(), from, branch));
    }

    void aMergeIsUndoneAndAnEditThatCannotBeMadeSaysSo()
    {
        const QTemporaryDir dir;
        SharedEngine engine;
        DataFolder folder(dir.path());
        AnalysisController tab(engine, folder);
        const Record ours = sgf("(;B[aa];W[hg])");
        tab.keeper().open(ours, ours.lineEnd());
        tab.merge({std::make_shared<const Record>(sgf("(;B[hh];W[hg])"))});
        QTRY_COMPARE(tab.document().record().tree.size(), 5);
        tab.document().undo();
        QVERIFY(tab.document().record() == ours);

        QSignalSpy refused(&tab, &AnalysisController::refused);
        tab.moveStones({.shift = {-1, 0}});
        QVERIFY(refused.wait() && tab.document().record() == ours);
        tab.merge({std::make_shared<const Record>(ours)});
        QVERIFY(refused.wait() && !tab.keeper().isModified());
        for (int press = 0; press < 3; ++press)
            tab.moveStones({.shift = {1, 0}});
        QTRY_COMPARE(formatMoves(tab.state().moves(), 15), "d15k9");
    }

    void undoCallsOffAnEditThatIsUnderWay()
    {
        const QTemporaryDir dir;
        SharedEngine engine;
        DataFolder folder(dir.path());
        AnalysisController tab(engine, folder);
        tab.document().play(Point{1, 1});
        tab.moveStones({.shift = {1, 0}});
        tab.document().undo();
        QTRY_VERIFY(!Worker::isAnyBusy());
        tab.document().redo();
        QCOMPARE(tab.document().record().mainLine(), (std::vector<Move>{Point{1, 1}}));
    }

    void commentsAreFoundByAllTheirWords()
    {
        const Record record = sgf("(;C[Black wins];B[hh]C[黑必胜 WINS];W[hg]C[black is lost])");
        QCOMPARE(commentsWith(record, " wins  black", 9), std::vector{NodeId::Root});
        QCOMPARE(commentsWith(record, "必胜", 9), std::vector{nodeAfter(record, "h8")});
        QCOMPARE(commentsWith(record, "wins", 9).size(), 2U);
        QCOMPARE(commentsWith(record, "wins", 1).size(), 1U);
    }

    void aPositionIsKnownByAnotherOrderAndOrientation()
    {
        RecordDocument document;
        document.reset(sgf("(;B[hh];W[hg];B[ig];W[if]C[Known]LB[jf:A];B[jf])"));
        Transpositions twins(document);
        for (const Move move : *parseMoves("g9g10h8h9", 15))
            document.play(move);
        twins.follow();
        QTRY_VERIFY(!twins.isBehind());
        QCOMPARE(twins.known().moves, std::set{pointNamed("f10")});
        QCOMPARE(twins.known().comments, QStringList("Known"));
        QCOMPARE(twins.known().marks.at(pointNamed("f10")).label, "A");

        document.goTo(twins.known().source.value());
        document.remove();
        document.goTo(nodeAfter(document.record(), "g9g10h8h9"));
        twins.follow();
        QVERIFY(twins.known().moves.empty()); // Even before the index has caught up.
    }

    void noTwoNodesAreDrawnInOnePlace()
    {
        for (const int breadth : {3, 14}) {
            GameTree tree;
            NodeId last = NodeId::Root;
            for (const Point path : PointRange(breadth * breadth, breadth)) {
                last = NodeId::Root;
                for (int row = 0; const int x : {path.y, path.x / breadth, path.x % breadth})
                    last = tree.follow(last, Place{{x, row++}});
            }
            const std::vector<TreeSpot> spots = layOutTree(tree, last);
            std::set<Point> places;
            for (const TreeSpot &spot : spots)
                QVERIFY(places.insert(spot.place).second);
            QCOMPARE(std::ranges::count(spots, true, &TreeSpot::isOnLine), 4);
            QCOMPARE(std::ssize(spots) == tree.size(), breadth == 3);
            QCOMPARE(std::ranges::any_of(spots, &TreeSpot::hidesMore), breadth != 3);
        }
    }

    void theSolverAnswersForEitherColour()
    {
        using enum review::Finding::Kind;
        QCOMPARE(answerOn("h8a1i8a15j8", {Kind::WinByFours}).kind, None);
        QCOMPARE(answerOn("h8a1i8a15j8", {Kind::WinByFours, true}).line.size(), 3U);
        QCOMPARE(answerOn("f8a1g8a15i6o1i7o15", {Kind::WinByFours}).kind, None);
        QCOMPARE(answerOn("f8a1g8a15i6o1i7o15", {Kind::WinByThreats}).kind, Found);
        QCOMPARE(answerOn("h8", {Kind::WinByThreats}).kind, None);
    }

    void theDefencesOfAnOpenThreeAreItsEnds()
    {
        const review::Finding map = answerOn("h8h9i8i10j8", {Kind::Defences});
        QVERIFY(!map.line.empty() && !map.moves.empty());
        for (const auto &[point, score] : map.moves)
            QVERIFY(point == pointNamed("g8") || point == pointNamed("k8"));
        QCOMPARE(answerOn("h8a1i8a15j8o1k8", {Kind::Defences}).kind, review::Finding::Kind::None);
    }

    void theEvenMoveThrowsAWinAway()
    {
        const review::Finding even = answerOn("h8h9i8i10j8g10", {Kind::EvenMove});
        QCOMPARE(even.moves.size(), 1U);
        QVERIFY(!search::isProven(even.moves.begin()->second));
    }

    void liveAnalysisShowsAsManyLinesAsAskedAndLeavesPointsOut()
    {
        LiveAnalysis live(20'000);
        live.setOptions({.lines = 5});
        live.setPosition(test::played("h8h9i9"));
        live.setSuspended(false);
        live.setOn(true);
        const auto shown = [&live]() -> const auto & { return live.findings().candidates; };
        QTRY_VERIFY(!live.isThinking() && shown().size() == 5);
        const Point best = shown().front().line.front();

        live.setExcluded({best});
        QTRY_VERIFY(!live.isThinking() && shown().size() == 5);
        for (const gomocup::Candidate &candidate : shown())
            QVERIFY(candidate.line.front() != best && candidate.chance);
    }

    void everyTabComesBackButOneThatWasClosed()
    {
        const QTemporaryDir dir;
        SharedEngine engine;
        const auto prepare = [](AnalysisController &) {};
        {
            DataFolder folder(dir.path());
            Workbench bench(engine, folder, {}, prepare);
            for (const int x : {0, 1, 2})
                bench.tabFor().document().play(Point{x, 0});
            QCOMPARE(bench.count(), 3);
            bench.at(1).keeper().keepDraft();
            bench.close(bench.at(1));
        }
        DataFolder folder(dir.path());
        const Workbench bench(engine, folder, {}, prepare);
        QTRY_VERIFY(!Worker::isAnyBusy());
        std::set<std::string> games;
        for (int index = 0; index < bench.count(); ++index)
            games.insert(formatMoves(bench.at(index).state().moves(), 15));
        QCOMPARE(games, (std::set<std::string>{"a15", "c15"}));
    }

    void aFilesTabComesBackEvenIfItIsUnchanged()
    {
        const QTemporaryDir dir;
        SharedEngine engine;
        const auto prepare = [](AnalysisController &) {};
        {
            DataFolder folder(dir.path());
            Workbench bench(engine, folder, {}, prepare);
            for (const char *name : {"one.sgf", "two.sgf"})
                bench.tabFor().keeper().open({}, NodeId::Root, {.path = dir.filePath(name)});
        }
        DataFolder folder(dir.path());
        const Workbench bench(engine, folder, {}, prepare);
        QCOMPARE(bench.count(), 2);
        QCOMPARE(&bench.current(), &bench.at(1));
    }
};

QTEST_GUILESS_MAIN(BookWorkTest)
#include "BookWorkTest.moc"
