#include "gomoku/Positions.h"
#include "link/Notation.h"
#include "models/GomokuModel.h"
#include "models/LinkModel.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace lian;

namespace {

QString spoken(const QAbstractItemModel &model, Point point)
{
    return model.index(point.y, point.x).data(Qt::AccessibleTextRole).toString();
}

} // namespace

class ModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void gomokuModelReportsOnlyTheCellsThatChange()
    {
        GomokuModel model;
        const QAbstractItemModelTester tester(&model);
        model.setPosition(test::played("h8"));
        const QSignalSpy changed(&model, &QAbstractItemModel::dataChanged);
        const QSignalSpy reset(&model, &QAbstractItemModel::modelReset);

        model.setPosition(test::played("h8a15"));
        QCOMPARE(changed.size(), 2); // The new stone, and the one that is no longer the last.
        QCOMPARE(model.index(0, 0).data(GomokuModel::StoneRole).value<gomoku::Stone>(),
                 gomoku::Stone::White);
        QCOMPARE(model.index(0, 0).data(GomokuModel::MoveNumberRole), 2);
        QCOMPARE(reset.size(), 0);

        model.setPosition(test::played("", {.size = 9}));
        QCOMPARE(reset.size(), 1);
        QCOMPARE(model.headerData(0, Qt::Vertical, Qt::DisplayRole), "9");
        QCOMPARE(model.headerData(8, Qt::Horizontal, Qt::DisplayRole), "i");
    }

    void gomokuCellsDescribeThemselves()
    {
        GomokuModel model;
        model.setPosition(test::played("f8a1g8a3h9a5h10a7", {gomoku::Rule::Renju}),
                          {.hint = Point{14, 0}});
        QCOMPARE(spoken(model, test::pointNamed("h8")), "h8, empty, forbidden");
        QCOMPARE(spoken(model, test::pointNamed("a7")), "a7, white stone, last move");
        QCOMPARE(spoken(model, test::pointNamed("o15")), "o15, empty, hint");
    }

    void linkModelFollowsAShift()
    {
        LinkModel model([](int kind) { return QString("kind %1").arg(kind); });
        const QAbstractItemModelTester tester(&model);
        link::LinkBoard board = *link::parseBoard("shift: down\n2 2 #\n1 1 .");
        model.setBoard(board.cells(), {.selected = Point{0, 1}});
        QCOMPARE(spoken(model, {0, 1}), "kind 1, selected, row 2, column 1");
        QCOMPARE(spoken(model, {2, 0}), "wall, row 1, column 3");

        const QSignalSpy changed(&model, &QAbstractItemModel::dataChanged);
        board.remove({{0, 1}, {1, 1}});
        model.setBoard(board.cells());
        QCOMPARE(changed.size(), 4);
        QCOMPARE(model.index(1, 0).data(LinkModel::ContentRole).value<link::Cell>().kind(), 2);
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "ModelsTest.moc"
