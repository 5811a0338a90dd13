#include "link/Solver.h"
#include "Boards.h"
#include "Table.h"
#include "link/Exhaustion.h"
#include "link/GameState.h"
#include "link/Setup.h"

#include <QTest>

#include <set>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

namespace {

QString joined(const std::vector<Move> &moves)
{
    QStringList texts;
    for (const Move move : moves)
        texts.append(QString::fromStdString(formatMove(move)));
    return texts.isEmpty() ? "-" : texts.join(u';');
}

bool isSolvableSlowly(const LinkBoard &board, std::set<std::string> &lost)
{
    if (board.tileCount() == 0)
        return true;
    if (!lost.insert(formatBoard(board)).second)
        return false;
    return std::ranges::any_of(linkablePairs(board), [&](Move move) {
        LinkBoard next = board;
        next.remove(move);
        return isSolvableSlowly(next, lost);
    });
}

Grid<Cell> withSpecialCells(Grid<Cell> cells, bool hasKeys, Random &random)
{
    for (const Point p : cells.points()) {
        if (cells[p].isTile() && random.chance(25))
            cells[p] = cells[p].with(random.chance(70) ? Trait::Ice : Trait::FaceDown);
    }
    for (int keys = 0; const Point p : hasKeys ? cells.points() : PointRange(0, 0)) {
        if (cells[p].isTile() && cells[p].kind() == 1 && keys++ < 2)
            cells[p] = Cell::key();
        else if (!cells[p].isTile() && random.chance(60))
            cells[p] = Cell::lock();
    }
    return cells;
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheSmallBoards()
    {
        const QList<QStringList> rows = readTable("small-boards.tsv");
        QCOMPARE(rows.size(), 156);
        for (const QStringList &row : rows) {
            const LinkBoard board = boardOfRow(row);
            QCOMPARE(nameOf(solve(board, {}).solvability), row[3].toStdString());
            QCOMPARE(joined(linkablePairs(board)), row[4]);
            std::vector<Move> safe;
            for (const Move move : linkablePairs(board)) {
                LinkBoard next = board;
                next.remove(move);
                const Analysis analysis = solve(next, {});
                QVERIFY(analysis.solvability != Solvability::Unknown);
                if (analysis.solvability == Solvability::Solvable) {
                    QVERIFY(clears(next, analysis.solution));
                    safe.push_back(move);
                }
            }
            QCOMPARE(joined(safe), row[5]);
        }
    }

    void isNeverWrongOnTheFullBoards()
    {
        int decided = 0;
        for (const QStringList &row : readTable("full-boards.tsv")) {
            const LinkBoard board = boardOfRow(row);
            const Analysis analysis = solve(board, {.nodes = 4000});
            QCOMPARE(clears(board, analysis.solution),
                     analysis.solvability == Solvability::Solvable);
            if (analysis.solvability != Solvability::Unknown && row[3] != u"unknown") {
                QCOMPARE(nameOf(analysis.solvability), row[3].toStdString());
                ++decided;
            }
        }
        QVERIFY(decided >= 100);
    }

    void agreesWithASlowSearch()
    {
        Random random(3);
        int solvable = 0;
        constexpr int rounds = 150;
        for (int round = 0; round < rounds; ++round) {
            // Not at rest, and with two to eight tiles of a kind.
            LinkBoard board = randomBoard(random, 12, 2, 10 + round % 3, 3 + random.below(7));
            if (round % 3 != 0)
                board = LinkBoard(board.cells(), Shift::None, Edge::Closed);
            std::set<std::string> lost;
            const bool expected = isSolvableSlowly(board, lost);
            const Analysis analysis = solve(board, {});
            QCOMPARE(analysis.solvability,
                     expected ? Solvability::Solvable : Solvability::Unsolvable);
            QCOMPARE(clears(board, analysis.solution), expected);
            solvable += expected ? 1 : 0;
        }
        QVERIFY(solvable > rounds / 10 && solvable < rounds * 9 / 10);
    }

    void agreesWithASlowSearchAmongSpecialCells()
    {
        Random random(5);
        int solvable = 0;
        constexpr int rounds = 1500;
        for (int round = 0; round < rounds; ++round) {
            const LinkBoard plain = randomBoard(random, 6, 3, 6 + round % 3, 2 + random.below(4));
            const LinkBoard board(withSpecialCells(plain.cells(), round % 2 == 0, random),
                                  round % 5 < 2 ? Shift::None : plain.shift(), plain.edge());
            std::set<std::string> lost;
            const bool expected = isSolvableSlowly(board, lost);
            const Analysis analysis = solve(board, {});
            QVERIFY2(analysis.solvability
                         == (expected ? Solvability::Solvable : Solvability::Unsolvable),
                     formatBoard(board).c_str());
            QCOMPARE(clears(board, analysis.solution), expected);
            solvable += expected ? 1 : 0;
        }
        QVERIFY(solvable > rounds / 10 && solvable < rounds * 9 / 10);
    }

    void anExhaustionThatIsBrokenOffAgreesWithASlowSearch()
    {
        Random random(6);
        int lostBoards = 0;
        for (int round = 0; round < 400; ++round) {
            const LinkBoard plain = randomBoard(random, 6, 3, 8, 4 + random.below(3));
            const LinkBoard board(round % 3 == 0
                                      ? withSpecialCells(plain.cells(), round % 2 == 0, random)
                                      : plain.cells(),
                                  plain.shift(), plain.edge());
            Position position(board);
            const SolveLimits limits;
            Budget budget(limits);
            Exhaustion exhaustion(position, budget);
            Solvability answer = Solvability::Unknown;
            while (answer == Solvability::Unknown)
                answer = exhaustion.run(budget.nodes() + 12);
            std::set<std::string> lost;
            QCOMPARE(answer == Solvability::Solvable, isSolvableSlowly(board, lost));
            QCOMPARE(clears(board, position.field().moves()), answer == Solvability::Solvable);
            lostBoards += answer == Solvability::Unsolvable ? 1 : 0;
        }
        QVERIFY(lostBoards > 20);
    }

    void stopsWhenToldAndStillSuggestsAMove()
    {
        for (const Shift shift : {Shift::None, Shift::Down}) {
            const GameState game =
                *startGame(layoutOf({.rows = 12, .columns = 18, .shift = shift}), 1);
            int asked = 0;
            const Analysis analysis =
                solve(game.board(), {.shouldStop = [&] { return ++asked == 5; }});
            QCOMPARE(asked, 5);
            QCOMPARE(analysis.solvability, Solvability::Unknown);
            QVERIFY(game.afterPair(*analysis.hint, 0));
        }
    }

    void repairsTheGuideAfterStrayMoves()
    {
        std::int64_t guided = 0;
        std::int64_t unguided = 0;
        for (int seed = 0; seed < 20; ++seed) {
            GameState game = *startGame(layoutOf(setupOf(Preset::Normal)), seed);
            game = game.afterPair(linkablePairs(game.board()).back(), 0)->state;
            const Analysis analysis = solve(game.board(), {}, game.plan());
            const Analysis plain = solve(game.board(), {});
            QCOMPARE(analysis.solvability, plain.solvability);
            QCOMPARE(clears(game.board(), analysis.solution),
                     plain.solvability == Solvability::Solvable);
            guided += analysis.nodes;
            unguided += plain.nodes;
        }
        QVERIFY(guided < unguided);
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "SolverTest.moc"
