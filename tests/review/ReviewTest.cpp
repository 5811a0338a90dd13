#include "review/Review.h"
#include "gomoku/Positions.h"
#include "review/Examiner.h"
#include "review/ForcedWin.h"
#include "review/Reasons.h"
#include "review/Threats.h"
#include "text/study/ReviewText.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::review;
using namespace lian::test;
using search::lossIn;
using search::winIn;

namespace {

constexpr std::int64_t nodes = 5'000;
constexpr std::size_t tableBytes = 1 << 20;

Review reviewed(const GameState &game, int openingMoves = 0)
{
    search::Engine engine(tableBytes);
    Judge judge(engine, nodes);
    Review review(game, openingMoves);
    while (!review.isComplete())
        review.advance(judge);
    return review;
}

GameState position(const char *black, const char *white, Stone mover, Rule rule = Rule::Freestyle)
{
    Start start{.mover = mover};
    for (const auto &[stones, colour] : {std::pair(black, Stone::Black), {white, Stone::White}}) {
        for (const Move stone : *parseMoves(stones, Board::defaultSize))
            start.board.set(*stone, colour);
    }
    return {{rule}, start};
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void gradesByTheDropInChance()
    {
        QCOMPARE(verdictFor(0, 30), Verdict::Best);
        QCOMPARE(verdictFor(0, -50), Verdict::Good);
        QCOMPARE(verdictFor(0, -120), Verdict::Inaccuracy);
        QCOMPARE(verdictFor(0, -250), Verdict::Mistake);
        QCOMPARE(verdictFor(0, -500), Verdict::Blunder);
        QCOMPARE(verdictFor(-600, -800), Verdict::Good);
        QCOMPARE(verdictFor(-600, -1500), Verdict::Inaccuracy);
        QCOMPARE(verdictFor(1200, 600), Verdict::Good);
        QCOMPARE(verdictFor(-900, -1500), Verdict::Good);
        QCOMPARE(verdictFor(-900, lossIn(20)), Verdict::Good);
        QCOMPARE(verdictFor(-500, lossIn(20)), Verdict::Mistake);
        QCOMPARE(verdictFor(-900, lossIn(4)), Verdict::Mistake);
        QCOMPARE(verdictFor(lossIn(12), lossIn(2)), Verdict::Inaccuracy);
        QCOMPARE(verdictFor(winIn(1), winIn(3)), Verdict::Mistake);
        QCOMPARE(verdictFor(winIn(3), winIn(5)), Verdict::Inaccuracy);
        QCOMPARE(verdictFor(winIn(3), winIn(9)), Verdict::Mistake);
        QCOMPARE(verdictFor(winIn(11), winIn(19)), Verdict::Good);
        QCOMPARE(verdictFor(winIn(21), 900), Verdict::Good);
        QCOMPARE(verdictFor(winIn(5), 900), Verdict::MissedWin);
    }

    void namesThreatsByTheRule()
    {
        const GameState crossing = position("f8g8h6h7", "a1", Stone::Black);
        const Point h8 = pointNamed("h8");
        QCOMPARE(threatAt(crossing, h8), Threat::DoubleThree);
        QCOMPARE(threatAt({crossing.board(), Stone::Black, Rule::Renju}, h8), Threat::None);
        QCOMPARE(threatAt(position("f8g8", "e8", Stone::Black), h8), Threat::None);
        QCOMPARE(threatAt(position("e8f8g8", "", Stone::Black), h8), Threat::OpenFour);
        QCOMPARE(threatAt(position("e8g8i8k8", "", Stone::Black), h8), Threat::DoubleFour);
        QCOMPARE(threatAt(position("e8f8g8j8", "", Stone::Black), h8), Threat::OpenFour);
        const GameState gap = position("d8e8f8i8", "c8", Stone::Black, Rule::Standard);
        QCOMPARE(threatAt(gap, pointNamed("g8")), Threat::None);

        const Rows rows =
            rowsOn(position("e8f8h8", "b2c2d2e2", Stone::Black).board(), Rule::Freestyle);
        QCOMPARE(rows.size(), 2U);
        QVERIFY(rows.front().stones == (std::vector{pointNamed("e8"), pointNamed("f8"), h8}));
        QCOMPARE(rows.back().kind, Row::Kind::OpenFour);
    }

    void explainsFromThePosition_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *black, const char *white, const char *move,
                            const char *reason) {
            QTest::newRow(reason) << black << white << move << reason;
        };
        row("g8", "h8i8j8k8", "a1", "This leaves White’s four unblocked: l8 makes five.");
        row("h7h9", "g8h8j8", "a1", "This leaves White’s open three unanswered: i8 makes an open");
        row("a2i9h6", "b2c2d2e3e4", "o15",
            "This lets White win with a four and an open three at e2.");
        row("h8i8j8k8", "g8h9", "a1", "Black could have won with five at l8.");
        row("g8h8j8", "h9h10h11", "a1", "Black could have won with an open four at i8.");
        row("b2c2d2e3e4", "a2k9k10k11", "o15",
            "Black could have won with a four and an open three at e2.");
        row("a1", "g8h8i8j8", "f8", "White already had a forced win.");
    }

    void explainsFromThePosition()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(QString, move);
        QFETCH(QString, reason);
        const GameState before = position(qPrintable(black), qPrintable(white), Stone::Black);
        const MoveReview found = *reviewed(played(move.toStdString(), before)).at(0);
        const QString text = ReviewText::reason(found, Board::defaultSize);
        QVERIFY2(text.startsWith(reason), qPrintable(text));
    }

    void aPoorMoveIsNotPraisedForHavingLittleToLose()
    {
        const GameState before = played("h8");
        const auto explained = [&](search::Score bestScore, search::Score score) {
            MoveReview move{.move = pointNamed("a1"),
                            .colour = Stone::White,
                            .bestScore = bestScore,
                            .score = score,
                            .verdict = verdictFor(bestScore, score)};
            move.reason = reasonFor(before, move);
            return move;
        };
        QCOMPARE(explained(-900, -1500).reason.kind, Reason::Kind::Hopeless);
        QVERIFY(explained(-900, -1500).isMoot());
        QVERIFY(explained(-900, lossIn(20)).isMoot());
        QVERIFY(!explained(-900, -900).isMoot());
        QVERIFY(!explained(-600, -800).isMoot());
    }

    void seesAWinThatOnlyTheProofSearchFinds()
    {
        constexpr std::int64_t size = 20'000;
        const GameState game = played("f4f5f6h4h6f7f8g7g8g5e8h8d6e6d7d5e5c7");
        QVERIFY(!search::isWin(search::Engine().search(game, {.nodes = size}).lines[0].score));

        search::Engine engine;
        const MoveReview review = Judge(engine, size).review(game, Point{0, 0});
        QCOMPARE(review.verdict, Verdict::MissedWin);
        QVERIFY(endsInFive(game, review.better));
    }

    void aFoulIsABlunder()
    {
        const Review review =
            reviewed(played("h8", position("f8g8h6h7", "a1", Stone::Black, Rule::Renju)));
        QVERIFY(review.at(0)->isMistake());
        QCOMPARE(review.at(0)->reason.kind, Reason::Kind::Foul);
        QCOMPARE(review.at(0)->blackChance(), 0.0);
    }

    void findsWhereTheGameTurned()
    {
        // White lets a three stand, Black fails to use it, and then White's own three wins.
        const GameState start = position("g8h8j8", "h10i10", Stone::White);
        const Review review = reviewed(played("j10a1k10l10g10", start));
        QCOMPARE(review.at(1)->verdict, Verdict::MissedWin);
        QCOMPARE(storyOf(review, beginnersSight).value().move, 1);
        QCOMPARE(storyOf(review, beginnersSight).value().missedWin, 1);
        QCOMPARE(review.mistakes(Stone::Black), std::vector{1});
        QCOMPARE(review.accuracy(Stone::Black), 0);
        QCOMPARE(review.at(4)->blackChance(), 0.0);
        QCOMPARE(review.at(1)->better.front(), pointNamed("i8"));
    }

    void leavesASwapOpeningUnjudged()
    {
        const Review review = reviewed(played("a1h8o15"), 3);
        QVERIFY(review.mistakes(Stone::Black).empty());
        QVERIFY(!review.accuracy(Stone::Black) && !storyOf(review, 9));
        QVERIFY(storyOf(reviewed(played("a1h8o15")), 9));
    }

    void aPlainErrorIsCalledOneInALostGame()
    {
        const MoveReview move = *reviewed(played("d4o15d5o13d6o11")).at(5);
        QVERIFY(move.isMistake() && !move.isMoot());
        QCOMPARE(move.reason.attack.kind, Attack::Kind::OpenFour);
        QCOMPARE(move.better.front().x, pointNamed("d4").x);
        // Nothing stops two open threes, so it is no error not to try.
        QVERIFY(!reviewed(played("a1", position("o1", "g8h8i8g10h10i10", Stone::Black)))
                     .at(0)
                     ->isMistake());
    }

    void aBeginnerIsToldOfAThreatThatTheyCanSee()
    {
        const Review review =
            reviewed(played("h8g10h9h10h7i9h6h5g8j8k7i10j10i11i8g11f12h11j11i12i13f9j13e8"));
        const Story story = storyOf(review, beginnersSight).value();
        QCOMPARE(story.loser, Stone::Black);
        QVERIFY(story.threat.value().moves <= beginnersSight);
        QVERIFY(!story.missedWin
                || review.at(*story.missedWin)->reason.attack.moves <= beginnersSight);
        const Story::Defence defence = story.defence.value();
        const search::Setup defended =
            search::Setup(review.positionBefore(defence.move)).after(defence.point);
        QVERIFY(movesToPlainWin(defended).value_or(9) > story.threat->moves);
        QVERIFY(review.accuracy(Stone::Black) < 60);
    }

    void theWinnerOfAResignedGameIsNotBlamed()
    {
        Record record{.result = {{Stone::White, RecordResult::By::Resignation}}};
        NodeId end = NodeId::Root;
        for (const Move move : *parseMoves("h8a15i8o15h7a1", Board::defaultSize))
            end = record.tree.follow(end, actionFor(move));
        search::Engine engine(tableBytes);
        Judge judge(engine, nodes);
        Review review(record, end);
        while (!review.isComplete())
            review.advance(judge);
        QCOMPARE(storyOf(review, beginnersSight).value_or(Story()).loser, Stone::Black);
    }

    void aLineNamesTheThreatOfEachStone()
    {
        const Puzzle run =
            parsePuzzle("freestyle 15 white a2e1 b2c2d2e3e4f5g5 e2f2e5e6h5i5d5").value();
        QCOMPARE(ReviewText::allowed(attackOf(run.position, run.solution), Stone::White, 15),
                 "This lets White win with a run of fours from e2, ending in a four and an open "
                 "three at e5.");
        const Puzzle trap = parsePuzzle("renju 15 white f8g8i6i7m12 j9k10l11e5 h7i9i8").value();
        QCOMPARE(attackOf(trap.position, trap.solution).kind, Attack::Kind::FoulTrap);
        LineWalk walk(trap.position, trap.solution);
        QCOMPARE(ReviewText::step(walk), "White plays h7, and makes a four.");
        walk.move(1);
        QCOMPARE(ReviewText::step(walk), "Black cannot block: i8 is forbidden.");
        walk.move(7);
        QCOMPARE(ReviewText::step(walk), "White plays i8, and makes five.");
        QCOMPARE(walk.step().rows.at(0).stones.size(), 5U);
    }

    void aWinIsShownWithoutTheLosersIdleFours()
    {
        const GameState start = position("f8g8i6i7", "b2c2d2", Stone::Black);
        const auto blocked = position("f8g8i6i7a2", "b2c2d2", Stone::Black);
        search::Engine engine(tableBytes);
        const std::vector<Point> longest = engine.solve(blocked, {.nodes = 20'000}).value();
        QVERIFY(longest.size() > 5);
        QCOMPARE(playedOut(engine, blocked, longest).size(), 5U);
        QVERIFY(!movesToPlainWin(start));
    }

    void aHintNamesTheIdeaAndAnAreaThatHoldsTheMove()
    {
        const auto idea = [](const char *black, const char *white, const char *move) {
            return ideaOf(position(black, white, Stone::Black), pointNamed(move));
        };
        QCOMPARE(idea("f8", "g8h8i8j8", "k8"), Idea::BlockFour);
        QCOMPARE(idea("a1", "g8h8i8", "j8"), Idea::BlockThree);
        QCOMPARE(idea("a1", "f8g8i6i7", "i8"), Idea::StopWin);
        QCOMPARE(idea("f8g8i6i7", "a1", "i8"), Idea::DoubleThreat);
        QCOMPARE(idea("h8", "h9", "i9"), Idea::Build);
        const Board board(9);
        for (const Point move : board.points()) {
            const Area area = areaAround(board, move);
            QVERIFY(area.contains(move) && board.contains(area.topLeft)
                    && board.contains(area.bottomRight));
        }
    }

    void aPuzzleMustEndInFive()
    {
        QVERIFY(parsePuzzle("renju 15 black g8h8j8 -- i8f8k8"));
        QVERIFY(!parsePuzzle("renju 15 black g8h8j8 -- i8f8"));
        QVERIFY(!parsePuzzle("renju 15 black g8h8j8 -- h8f8k8"));
        QVERIFY(!parsePuzzle("renju 99 black g8h8j8 -- i8f8k8"));
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
