#include "gomoku/Positions.h"
#include "models/GomokuModel.h"
#include "models/LinkModel.h"
#include "play/Fixtures.h"
#include "study/RecordDocument.h"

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
        RecordDocument document;
        GomokuModel model(document, [] { return GomokuMarks(); });
        const QAbstractItemModelTester tester(&model);
        document.play(test::pointNamed("h8"));
        const QSignalSpy changed(&model, &QAbstractItemModel::dataChanged);
        const QSignalSpy reset(&model, &QAbstractItemModel::modelReset);

        document.play(test::pointNamed("a15"));
        QCOMPARE(changed.size(), 2); // The new stone, and the one that is no longer the last.
        QCOMPARE(model.index(0, 0).data(GomokuModel::StoneRole).value<gomoku::Stone>(),
                 gomoku::Stone::White);
        QCOMPARE(model.index(0, 0).data(GomokuModel::MoveNumberRole), 2);
        QCOMPARE(reset.size(), 0);

        document.reset({.start = {gomoku::Board(9)}});
        QCOMPARE(reset.size(), 1);
        QCOMPARE(model.headerData(0, Qt::Vertical, Qt::DisplayRole), "9");
        QCOMPARE(model.headerData(8, Qt::Horizontal, Qt::DisplayRole), "i");
    }

    void gomokuCellsDescribeThemselves()
    {
        const gomoku::GameState state = test::played("f8a1g8a3h9a5h10a7", {gomoku::Rule::Renju});
        const GomokuModel model(state, {.hint = Point{14, 0}});
        QCOMPARE(spoken(model, test::pointNamed("h8")), "h8, empty, forbidden");
        QCOMPARE(spoken(model, test::pointNamed("a7")), "a7, white stone, last move");
        QCOMPARE(spoken(model, test::pointNamed("o15")), "o15, empty, hint");
    }

    void linkModelFollowsAShift()
    {
        const test::FakeClock clock;
        LocalLink game(clock.source(), test::nodeBudget);
        LinkModel model(game, 0, [](int kind) { return QString("kind %1").arg(kind); });
        const QAbstractItemModelTester tester(&model);
        test::startAndWait(game, test::recipeFor("shift: down\n2 2 #\n1 1 ."));
        game.activate({0, 1});
        QCOMPARE(spoken(model, {0, 1}), "kind 1, selected, row 2, column 1");
        QCOMPARE(spoken(model, {2, 0}), "wall, row 1, column 3");

        const QSignalSpy changed(&model, &QAbstractItemModel::dataChanged);
        game.activate({1, 1});
        QCOMPARE(changed.size(), 4);
        QCOMPARE(model.index(1, 0).data(LinkModel::ContentRole).value<link::Cell>().kind(), 2);
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "ModelsTest.moc"
