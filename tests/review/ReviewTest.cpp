#include "review/Review.h"
#include "Files.h"
#include "gomoku/Positions.h"
#include "review/PuzzleMiner.h"
#include "review/Reasons.h"
#include "review/Threats.h"
#include "text/ReviewText.h"

#include <QSet>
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

std::vector<Puzzle> builtInPuzzles()
{
    std::vector<Puzzle> puzzles;
    for (const QByteArray &line : readFile(LIAN_PUZZLES).trimmed().split('\n'))
        puzzles.push_back(parsePuzzle(line.toStdString()).value());
    return puzzles;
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
        QCOMPARE(verdictFor(winIn(3), winIn(9)), Verdict::Good);
        QCOMPARE(verdictFor(winIn(21), 900), Verdict::Good);
        QCOMPARE(verdictFor(winIn(5), 900), Verdict::MissedWin);
    }

    void namesThreatsByTheRule()
    {
        const GameState crossing = position("f8g8h6h7", "a1", Stone::Black);
        QCOMPARE(threatsAt(crossing, pointNamed("h8")).openThrees, 2);
        const search::Setup renju(crossing.board(), Stone::Black, Rule::Renju);
        QCOMPARE(threatsAt(renju, pointNamed("h8")).openThrees, 0);
        QCOMPARE(threatsAt(position("f8g8", "e8", Stone::Black), pointNamed("h8")).openThrees, 0);
        QVERIFY(threatsAt(position("e8f8h8", "", Stone::Black), pointNamed("g8")).openFour);
        const GameState gap = position("d8e8f8i8", "c8", Stone::Black, Rule::Standard);
        QCOMPARE(threatsAt(gap, pointNamed("g8")).fours, 0);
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
        row("a2i9h6", "b2c2d2e3e4", "o15", "This lets White win with a four and an open three at");
        row("h8i8j8k8", "g8h9", "a1", "Black could have made five at l8.");
        row("g8h8j8", "h9h10h11", "a1", "Black could have won with an open four at i8.");
        row("b2c2d2e3e4", "a2k9k10k11", "o15", "Black had a win by fours, starting at e2.");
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
        QCOMPARE(review.turningPoint(), 1);
        QCOMPARE(review.mistakes(Stone::Black), std::vector{1});
        QCOMPARE(review.accuracy(Stone::Black), 0);
        QCOMPARE(review.at(4)->blackChance(), 0.0);
        QCOMPARE(review.missedWins(Stone::Black).at(0).solution.front(), pointNamed("i8"));
        QVERIFY(review.missedWins(Stone::White).empty());
    }

    void leavesASwapOpeningUnjudged()
    {
        const Review review = reviewed(played("a1h8o15"), 3);
        QVERIFY(review.mistakes(Stone::Black).empty());
        QVERIFY(!review.accuracy(Stone::Black) && !review.turningPoint());
        QVERIFY(reviewed(played("a1h8o15")).turningPoint());
    }

    void everyPuzzleIsDistinctAndInOrder()
    {
        const std::vector<Puzzle> puzzles = builtInPuzzles();
        QVERIFY(puzzles.size() >= 200);
        QVERIFY(std::ranges::is_sorted(puzzles, {}, &Puzzle::winIn));
        QSet<QByteArray> positions;
        for (const Puzzle &puzzle : puzzles)
            positions.insert(QByteArray::fromStdString(formatPosition(puzzle.position)));
        QCOMPARE(positions.size(), std::ssize(puzzles));
    }

    /// A change to the search must not make the drill refuse a puzzle's own answer.
    void everyPuzzleIsStillProved()
    {
        search::Engine engine(tableBytes);
        for (const Puzzle &puzzle : builtInPuzzles()) {
            const GameState after = *puzzle.position.after(Place{puzzle.solution.front()});
            const auto isProved = [&](std::int64_t limit) {
                return defend(engine, after, limit).isLost;
            };
            QVERIFY2(std::ranges::any_of(std::array<std::int64_t, 3>{1'000, 10'000, defenceNodes},
                                         isProved),
                     formatPuzzle(puzzle).c_str());
        }
    }

    void aPuzzleMustEndInFive()
    {
        QVERIFY(parsePuzzle("renju 15 black g8h8j8 -- i8f8k8"));
        QVERIFY(!parsePuzzle("renju 15 black g8h8j8 -- i8f8"));
        QVERIFY(!parsePuzzle("renju 15 black g8h8j8 -- h8f8k8"));
        QVERIFY(!parsePuzzle("renju 99 black g8h8j8 -- i8f8k8"));
    }

    void minesTheSamePuzzleFromTheSameSeed()
    {
        // Most seeds need many games for a puzzle, which takes minutes under the sanitizers.
        const std::string puzzle = formatPuzzle(minePuzzles(1, 9).at(0));
        QCOMPARE(formatPuzzle(minePuzzles(1, 9).at(0)), puzzle);
        QCOMPARE(parsePuzzle(puzzle).value().winIn(), 3);
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
