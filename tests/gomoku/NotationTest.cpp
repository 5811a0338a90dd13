#include "gomoku/Notation.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;

class NotationTest : public QObject
{
    Q_OBJECT

private slots:
    void rowsCountFromTheBottom()
    {
        QCOMPARE(formatMove(Point{0, 14}, 15), "a1");
        QCOMPARE(formatMove(Point{21, 0}, 22), "v22");
    }

    void readsMovesAsPeopleTypeThem()
    {
        for (const char *text :
             {"h8i10--g7", "H8 I10 -- G7\r\n", "1. h8 i10 2. -- g7", " 1 h8, 2 i10, 3 --, 4 g7"})
            QCOMPARE(formatMoves(*parseMoves(text, 15), 15), "h8i10--g7");
    }

    void namesTheBadMove()
    {
        using Cause = NotationError::Cause;
        const NotationError error = parseMoves("h8p3", 15).error();
        QCOMPARE(error.cause, Cause::OffBoard);
        QCOMPARE(error.offset, 2U);
        QCOMPARE(error.text, "p3");
        QCOMPARE(parseMoves("h0", 15).error().cause, Cause::OffBoard);
        QCOMPARE(parseMoves("h99999999999", 15).error().cause, Cause::OffBoard);
        QCOMPARE(parseMoves("h8 hello i9", 15).error().text, "hello");
    }
};

QTEST_APPLESS_MAIN(NotationTest)
#include "NotationTest.moc"
