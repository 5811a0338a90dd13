#include "Boards.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

class LinkBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void shifts_data()
    {
        QTest::addColumn<QString>("rows");
        // From  1 . . . .
        //       . . . 2 .
        //       . 1 . # .
        //       . . . . .
        //       . . . 2 .
        const auto add = [](const char *shift, const char *rows) { QTest::newRow(shift) << rows; };
        add("none", "1 . . . ./. . . 2 ./. 1 . # ./. . . . ./. . . 2 .");
        add("down", ". . . . ./. . . 2 ./. . . # ./. . . . ./1 1 . 2 .");
        add("up", "1 1 . 2 ./. . . . ./. . . # ./. . . 2 ./. . . . .");
        add("left", "1 . . . ./2 . . . ./1 . . # ./. . . . ./2 . . . .");
        add("right", ". . . . 1/. . . . 2/. . 1 # ./. . . . ./. . . . 2");
        add("split-vertical", "1 . . 2 ./. . . . ./. . . # ./. . . . ./. 1 . 2 .");
        add("split-horizontal", "1 . . . ./. . . . 2/1 . . # ./. . . . ./. . . . 2");
        add("gather-vertical", ". . . . ./1 . . 2 ./. 1 . # ./. . . 2 ./. . . . .");
        add("gather-horizontal", ". 1 . . ./. . 2 . ./. 1 . # ./. . . . ./. . 2 . .");
        add("shear-horizontal", "1 . . . ./2 . . . ./. . 1 # ./. . . . ./. . . . 2");
        add("shear-vertical", ". . . 2 ./. . . . ./. . . # ./. . . 2 ./1 1 . . .");
        add("outward", "1 . . . 2/. . . . ./. . . # ./. . . . ./1 . . . 2");
        add("inward", ". . . . ./. 1 2 . ./. 1 . # ./. . 2 . ./. . . . .");
    }

    void shifts()
    {
        QFETCH(QString, rows);
        Grid<Cell> cells = boardOf("1 . . . ./. . . 2 ./. 1 . # ./. . . . ./. . . 2 .").cells();
        applyShift(cells, *fromName<Shift>(QTest::currentDataTag()));
        QCOMPARE(formatBoard(LinkBoard(cells)), formatBoard(boardOf(rows.toStdString())));
    }

    void reportsTheNetSlideOfTwoPasses()
    {
        LinkBoard board = boardOf("shift: outward/1 . . 1/. 2 . ./. . . ./. . . 2");
        QCOMPARE(board.remove({{0, 0}, {3, 0}}), (std::vector<Slide>{{{1, 1}, {0, 0}}}));
    }
};

QTEST_APPLESS_MAIN(LinkBoardTest)
#include "LinkBoardTest.moc"
