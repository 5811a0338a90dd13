#include "search/Position.h"

#include "Table.h"
#include "gomoku/Positions.h"
#include "search/Setups.h"

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

namespace {

/// Everything that a position tells the search, as numbers.
std::vector<std::uint64_t> summary(const Position &position)
{
    std::vector<std::uint64_t> numbers{position.key()};
    for (const Stone colour : colours) {
        for (const Cell cell : position.freeCells()) {
            numbers.push_back(position.shape(cell, colour).mayBeFoul() ? 1 : 0);
            for (int direction = 0; direction < directionCount; ++direction)
                numbers.push_back(static_cast<int>(position.pattern(cell, colour, direction)));
        }
        for (int threat = 1; threat < threatCount; ++threat) {
            numbers.push_back(position.has(colour, Threat(threat)) ? 1 : 0);
            for (const Cell cell : position.cells(colour, Threat(threat)))
                numbers.push_back(cell);
        }
    }
    for (const Cell cell : position.nearCells())
        numbers.push_back(cell);
    return numbers;
}

std::vector<Point> forbiddenIn(const Board &board)
{
    const Position position({board, Stone::Black, Rule::Renju});
    std::vector<Point> points;
    for (const Cell cell : position.freeCells()) {
        if (position.isForbidden(cell, Stone::Black))
            points.push_back(pointOf(cell));
    }
    return points;
}

} // namespace

class PositionTest : public QObject
{
    Q_OBJECT

private slots:
    void namesPatterns_data()
    {
        using enum Pattern;
        QTest::addColumn<QList<Pattern>>("patterns"); // Black's on the *, under each rule.
        using List = QList<Pattern>;
        QTest::newRow("O.*..O") << List{Dead, Dead, Dead, Dead, Dead};
        QTest::newRow("OX*") << List{ClosedTwo, ClosedTwo, ClosedTwo, ClosedTwo, ClosedTwo};
        QTest::newRow(".....X*") << List{WideTwo, WideTwo, WideTwo, WideTwo, WideTwo};
        QTest::newRow("...X.X*") << List{OpenThree, OpenThree, OpenThree, OpenThree, OpenThree};
        QTest::newRow("...XX*") << List{WideThree, WideThree, WideThree, WideThree, WideThree};
        QTest::newRow("X.XXX*") << List{OpenFour, ClosedFour, ClosedFour, ClosedFour, OpenFour};
        QTest::newRow("O.XXX*") << List{OpenFour, OpenFour, OpenFour, ClosedFour, ClosedFour};
        QTest::newRow("..X.X*X.X") << List{OpenFour, OpenFour, Foul, OpenFour, OpenFour};
        QTest::newRow("OXX*XXO") << List{Five, Five, Five, Dead, Dead};
        QTest::newRow("XX*XXO") << List{Five, Five, Five, Five, Five};
        QTest::newRow(".XX*XXX") << List{Five, Dead, Foul, Dead, Five};
    }

    void namesPatterns()
    {
        QFETCH(QList<Pattern>, patterns);
        QByteArray row = QTest::currentDataTag();
        const Cell cell = row.indexOf('*');
        const Board board = test::drawn({row.replace('*', '.')});
        for (const Rule rule : allValues<Rule>()) {
            const Position position({board, Stone::Black, rule});
            QCOMPARE(position.pattern(cell, Stone::Black, 0), patterns[static_cast<int>(rule)]);
        }
    }

    void seesTheFivesThatTheRefereeDoes_data() { test::addRuleRows(); }
    void seesTheFivesThatTheRefereeDoes()
    {
        QFETCH(Rule, rule);
        Random random(1);
        int fives = 0;
        for (int round = 0; round < 100; ++round) {
            Setup setup = test::scattered(rule, 110, random);
            const Position position(setup);
            for (const Cell cell : position.freeCells()) {
                for (const Stone colour : colours) {
                    const bool wins = test::winsAt(setup.board, rule, pointOf(cell), colour);
                    QCOMPARE(position.threat(cell, colour) == Threat::Five, wins);
                    fives += wins ? 1 : 0;
                }
            }
        }
        QVERIFY(fives > 100);
    }

    void forbidsWhatTheRefereeDoes()
    {
        for (const QStringList &row : test::readTable("renju-forbidden.tsv")) {
            const Board board = test::played(row[0].toStdString(), {Rule::Renju}).board();
            QCOMPARE(forbiddenIn(board), forbiddenPoints(board));
        }
        // Black stones alone give the deepest chains of threes that depend on other fouls.
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Board board(Board::minSize);
            for (const Point point : board.points())
                board.set(point, random.chance(25) ? Stone::Black : Stone::None);
            QCOMPARE(forbiddenIn(board), forbiddenPoints(board));
        }
    }

    void playingAndUndoingMatchSettingUp_data() { test::addRuleRows(); }
    void playingAndUndoingMatchSettingUp()
    {
        QFETCH(Rule, rule);
        Random random(3);
        for (const int size : {Board::minSize, Board::maxSize}) {
            Setup setup(Board(size), Stone::Black, rule);
            Position position(setup);
            std::vector<Point> points;
            for (const Point point : setup.board.points())
                points.push_back(point);
            random.shuffle(points);

            std::vector<std::vector<std::uint64_t>> history;
            for (const Point point : points) {
                history.push_back(summary(position));
                position.play(cellAt(point));
                setup = setup.after(point);
                if (history.size() % 9 == 0)
                    QCOMPARE(summary(position), summary(Position(setup)));
            }
            for (; !history.empty(); history.pop_back()) {
                position.undo();
                QCOMPARE(summary(position), history.back());
            }
        }
    }

    /// play() skips the cells that it takes to be unaffected, and setting up skips none.
    void aStoneChangesNoShapeUnnoticed_data() { test::addRuleRows(); }
    void aStoneChangesNoShapeUnnoticed()
    {
        QFETCH(Rule, rule);
        Random random(4);
        for (int round = 0; round < 400; ++round) {
            // Mostly the mover's stones, which gives overlines and several fours on a line.
            Setup setup(Board(Board::minSize), colours[round % 2], rule);
            for (const Point point : setup.board.points()) {
                if (random.chance(45))
                    setup.board.set(point, random.chance(85) ? setup.mover : opposite(setup.mover));
            }
            Position position(setup);
            for (int ply = 0; ply < 2; ++ply) {
                std::vector<Cell> cells;
                for (const Cell cell : position.freeCells())
                    cells.push_back(cell);
                const Cell cell = random.pick(cells);
                position.play(cell);
                setup = setup.after(pointOf(cell));
                QCOMPARE(summary(position), summary(Position(setup)));
            }
        }
    }

    void keysTellMoverRuleAndSizeApart()
    {
        QSet<quint64> keys;
        for (const Rule rule : allValues<Rule>()) {
            for (const Stone mover : colours) {
                for (const int size : {15, 16})
                    keys << Position({test::drawn({"XO"}, size), mover, rule}).key();
            }
        }
        QCOMPARE(keys.size(), 20);
    }
};

QTEST_APPLESS_MAIN(PositionTest)
#include "PositionTest.moc"
