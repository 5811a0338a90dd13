#include "Table.h"
#include "core/Names.h"
#include "gomoku/Positions.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;

namespace {

/// A board with `row` drawn from its left edge: X is black, O is white.
Board boardWithRow(const QByteArray &row)
{
    Board board;
    for (int x = 0; x < row.size(); ++x) {
        if (row[x] != '.')
            board.set({x, 7}, row[x] == 'X' ? Stone::Black : Stone::White);
    }
    return board;
}

} // namespace

class RefereeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFiveWinsAndNoFourDoes_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<int>("size");
        for (const Rule rule : allValues<Rule>()) {
            for (const int size : {Board::minSize, Board::defaultSize, Board::maxSize})
                QTest::addRow("%s %d", std::string(nameOf(rule)).c_str(), size) << rule << size;
        }
    }

    void everyFiveWinsAndNoFourDoes()
    {
        QFETCH(Rule, rule);
        QFETCH(int, size);
        int lines = 0;
        for (const Point start : PointRange(size, size)) {
            for (const Point step : lineDirections) {
                Board board(size);
                if (!board.contains(start + step * 4))
                    continue;
                std::vector<Point> line;
                for (int i = 0; i < 5; ++i) {
                    QVERIFY(line.empty() || winningLine(board, rule, start).empty());
                    line.push_back(start + step * i);
                    board.set(line.back(), Stone::Black);
                }
                for (const Point stone : line)
                    QVERIFY(winningLine(board, rule, stone) == line);
                ++lines;
            }
        }
        QCOMPARE(lines, 2 * size * (size - 4) + 2 * (size - 4) * (size - 4));
    }

    void longAndClosedLines_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<std::optional<VoidLine>>("flaw");
        const auto add = [](Rule rule, const char *row, std::optional<VoidLine> flaw) {
            QTest::addRow("%s %s", std::string(nameOf(rule)).c_str(), row)
                << rule << QByteArray(row) << flaw;
        };
        add(Rule::Freestyle, ".XXXXXX", {});
        add(Rule::Standard, ".XXXXXX", VoidLine::TooLong);
        add(Rule::Standard, ".OOOOOO", VoidLine::TooLong);
        add(Rule::Standard, "OXXXXXO", {});
        add(Rule::Renju, ".XXXXXX", VoidLine::TooLong);
        add(Rule::Renju, ".OOOOOO", {});
        add(Rule::Caro, ".XXXXXX", VoidLine::TooLong);
        add(Rule::Caro, "OXXXXXO", VoidLine::ClosedAtBothEnds);
        add(Rule::Caro, "OXXXXX.O", {});
        add(Rule::Caro, "XXXXXO", {});
        add(Rule::CaroOverline, "OXXXXXO", VoidLine::ClosedAtBothEnds);
        add(Rule::CaroOverline, "OXXXXXXO", {});
        add(Rule::CaroOverline, ".XXXXXX", {});
        add(Rule::CaroOverline, "XXXXXO", {});
    }

    void longAndClosedLines()
    {
        QFETCH(Rule, rule);
        QFETCH(QByteArray, row);
        QFETCH(std::optional<VoidLine>, flaw);
        const Board board = boardWithRow(row);
        QCOMPARE(voidLine(board, rule, {3, 7}), flaw);
        QCOMPARE(winningLine(board, rule, {3, 7}).empty(), flaw.has_value());
    }

    void foulsAreNamed()
    {
        QCOMPARE(foulAt(boardWithRow("XXX.XX"), {3, 7}), Foul::Overline);
        QCOMPARE(foulAt(boardWithRow("X.X.X.X"), {3, 7}), Foul::DoubleFour);
        QCOMPARE(foulAt(boardWithRow(".XX.X."), {3, 7}), std::nullopt);
        const Board crossing = test::played("f8a1g8a3h9a5h10a7").board();
        QCOMPARE(foulAt(crossing, test::pointNamed("h8")), Foul::DoubleThree);
    }

    void forbiddenPointsMatchTheReferenceTable()
    {
        const auto rows = test::readTable("renju-forbidden.tsv");
        QCOMPARE(rows.size(), 400);
        for (const QStringList &row : rows) {
            Board board;
            Stone colour = Stone::Black;
            for (const Move move : *parseMoves(row[0].toStdString(), board.size())) {
                board.set(*move, colour);
                colour = opposite(colour);
            }
            std::vector<Move> expected;
            if (row[1] != "-")
                expected = *parseMoves(row[1].toStdString(), board.size());
            std::ranges::sort(expected);
            QVERIFY2(std::ranges::equal(forbiddenPoints(board), expected, {},
                                        [](Point point) { return Move(point); }),
                     qPrintable(row[0]));
        }
    }
};

QTEST_APPLESS_MAIN(RefereeTest)
#include "RefereeTest.moc"
