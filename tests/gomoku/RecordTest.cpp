#include "gomoku/Record.h"
#include "Positions.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::test;

namespace {

NodeId add(GameTree &tree, std::string_view moves, NodeId node = NodeId::Root)
{
    for (const Move move : *parseMoves(moves, Board::defaultSize))
        node = tree.follow(node, actionFor(move));
    return node;
}

std::string mainLine(const Record &record)
{
    return formatMoves(record.mainLine(), record.boardSize());
}

} // namespace

class RecordTest : public QObject
{
    Q_OBJECT

private slots:
    void promotesEveryForkOnTheWay()
    {
        Record record;
        add(record.tree, "h8i9g7");
        add(record.tree, "h8h9j8");
        const NodeId deep = add(record.tree, "h8h9f6");
        QVERIFY(!record.isOnMainLine(deep));
        record.tree.promote(deep);
        QCOMPARE(mainLine(record), "h8h9f6");
        QCOMPARE(record.tree.children(add(record.tree, "h8")).size(), 2U);
    }

    void aRemovedLineCanBePutBack()
    {
        Record record;
        const NodeId fork = add(record.tree, "h8");
        record.tree.setComment(add(record.tree, "i9g7", fork), "kept");
        add(record.tree, "h9", fork);
        const Record before = record;
        const std::vector<NodeId> children = record.tree.children(fork);

        record.tree.remove(children.front());
        QCOMPARE(mainLine(record), "h8h9");
        QVERIFY(record != before);
        record.tree.setChildren(fork, children);
        QVERIFY(record == before);
    }

    void commentsDoNotDisturbEachOther()
    {
        GameTree tree;
        const NodeId first = add(tree, "h8");
        const NodeId second = add(tree, "h8i9");
        tree.setComment(first, "one");
        tree.setComment(second, "two");
        tree.setComment(second, "");
        tree.setComment(first, "1");
        tree.setComment(NodeId::Root, "root");
        QCOMPARE(tree.comment(first), "1");
        QCOMPARE(tree.comment(second), "");
        QCOMPARE(tree.comment(NodeId::Root), "root");
    }

    void nothingRecursesOnDepth()
    {
        constexpr int depth = 300'000;
        GameTree tree;
        NodeId node = NodeId::Root;
        for (int i = 0; i < depth; ++i)
            node = tree.follow(node, Pass{});
        int left = 0;
        tree.walk([](NodeId) { return true; }, [&](NodeId) { ++left; });
        QCOMPARE(left, depth);
        GameTree other = tree;
        QVERIFY(other == tree);
        other.setComment(node, "differs");
        QVERIFY(other != tree);
    }

    void startsFromSetUpStonesWithWhite()
    {
        const Start start{played("h8a1i8a3j8a5k8").board(), Stone::White};
        const GameState state = played("g8l8", GameState({}, start));
        QCOMPARE(state.board().at(pointNamed("g8")), Stone::White);
        QCOMPARE(resultOf(state), RecordResult{Stone::Black});
        QVERIFY(state.start() == start);
        QCOMPARE(resultOf(GameState({}, {state.board()})), RecordResult{Stone::Black});
    }

    void aPlayedGameLosesItsChoicesAndKeepsItsVariations()
    {
        GameTree tree;
        const NodeId chosen = tree.follow(add(tree, "h8"), ChooseColour{Stone::Black});
        add(tree, "a1", chosen);
        const NodeId back = add(tree, "i9g7", chosen);
        add(tree, "f6", back);
        const NodeId last = tree.follow(back, Resign{Seat::First});
        const GameState opened = played("h8", Rules{.opening = Opening::Swap});
        const GameState end =
            *played("i9g7", *opened.after(ChooseColour{Stone::Black})).after(Resign{Seat::First});

        const Record record = recordOf(tree, last, end);
        QCOMPARE(mainLine(record), "h8i9g7");
        QCOMPARE(record.tree.size(), 6);
        QCOMPARE(record.openingMoves, 1);
        QCOMPARE(record.result, (RecordResult{Stone::Black, RecordResult::By::Resignation}));
    }

    void findsTheFirstIllegalMoveOfEachLine()
    {
        Record record;
        const NodeId occupied = add(record.tree, "h8h8");
        add(record.tree, "h8", occupied);
        const NodeId pass = add(record.tree, "h8--");
        const auto illegal = illegalMoves(record, Rule::Freestyle);
        QCOMPARE(illegal.size(), 2U);
        QCOMPARE(illegal[0].node, occupied);
        QCOMPARE(illegal[1].node, pass);
        QCOMPARE(illegalMoves(record, Rule::Renju).size(), 1U);
    }
};

QTEST_APPLESS_MAIN(RecordTest)
#include "RecordTest.moc"
