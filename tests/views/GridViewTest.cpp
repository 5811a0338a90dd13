#include "gomoku/Positions.h"
#include "models/GomokuModel.h"
#include "views/GomokuView.h"

#include <QAccessibleTableInterface>
#include <QTest>

using namespace lian;

namespace {

struct Board
{
    Board()
    {
        view.resize(600, 500);
        QObject::connect(&view, &GridView::cellActivated,
                         [this](Point p) { activated.push_back(p); });
    }

    gomoku::GameState state = test::played("h8");
    GomokuModel model{state, {}};
    GomokuView view{model};
    std::vector<Point> activated;
};

} // namespace

class GridViewTest : public QObject
{
    Q_OBJECT

private slots:
    void aQuickDragSkipsNoCell()
    {
        const gomoku::GameState state = test::played("h8");
        const GomokuModel model(state, {});
        GomokuView view(model);
        view.resize(600, 500);
        std::vector<Point> dragged;
        connect(&view, &GridView::cellDragged, this, [&](Point p) { dragged.push_back(p); });
        QTest::mousePress(&view, Qt::LeftButton, {}, view.grid().centre({1, 1}).toPoint());
        const QPointF end = view.grid().centre({4, 1});
        QMouseEvent jump(QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&view, &jump);
        QTest::mouseRelease(&view, Qt::LeftButton);
        QVERIFY(dragged == (std::vector<Point>{{2, 1}, {3, 1}, {4, 1}}));
    }

    void everyDevicePixelBelongsToTheCellDrawnThere_data()
    {
        QTest::addColumn<qreal>("ratio");
        QTest::addColumn<QSize>("size");
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
            for (const QSize size : {QSize(521, 487), QSize(1643, 979), QSize(3561, 2043)})
                QTest::addRow("%g %d", ratio, size.width()) << ratio << size;
        }
    }

    void everyDevicePixelBelongsToTheCellDrawnThere()
    {
        QFETCH(qreal, ratio);
        QFETCH(QSize, size);
        const GridGeometry grid({1.16, 0.6}, {16, 9}, {{}, size}, ratio);
        const QPointF pixel(1 / ratio, 1 / ratio);
        QVERIFY(QRectF({}, size).contains(grid.bounds(0.5)));
        for (const Point cell : PointRange(16, 9)) {
            const QRectF rect = grid.cellRect(cell);
            QCOMPARE(QPointF((rect.topLeft() * ratio).toPoint()), rect.topLeft() * ratio);
            QCOMPARE(grid.cellAt(rect.topLeft()), cell);
            QCOMPARE(grid.cellAt(rect.bottomRight() - pixel), cell);
        }
        QVERIFY(!grid.cellAt(grid.bounds().topLeft() - pixel));
    }

    void aClickSnapsToTheNearestIntersectionEdgesIncluded()
    {
        Board board;
        const GridGeometry grid = board.view.grid();
        const auto click = [&](Point point, QPointF offset) {
            QTest::mouseClick(&board.view, Qt::LeftButton, {},
                              (grid.centre(point) + offset * grid.unit()).toPoint());
        };
        click({3, 4}, {0.42, -0.42});
        click({3, 4}, {0.58, 0});
        click({0, 0}, {-0.8, -0.8});
        click({14, 14}, {0.8, 0.8});
        click({0, 7}, {-2, 0}); // Off the wood.
        QVERIFY(board.activated == (std::vector<Point>{{3, 4}, {4, 4}, {0, 0}, {14, 14}}));
    }

    void theKeyboardReachesEveryEdge()
    {
        Board board;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Home, Qt::Key_Left,
                                  Qt::Key_PageDown, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(&board.view, key);
        QVERIFY(board.activated == (std::vector<Point>{{8, 7}, {0, 14}}));
    }

    void aVeilHidesTheStonesAndSwallowsClicks()
    {
        Board board;
        board.view.setVeiled(true);
        const QImage before = board.view.grab().toImage();
        board.state = test::played("a1b2c3");
        board.model.refresh();
        QCOMPARE(board.view.grab().toImage(), before);
        QTest::mouseClick(&board.view, Qt::LeftButton);
        QVERIFY(board.activated.empty());
        board.view.setVeiled(false);
        QVERIFY(board.view.grab().toImage() != before);
    }

    void aScreenReaderGetsATableOfNamedCells()
    {
        Board board;
        QAccessibleInterface *grid = QAccessible::queryAccessibleInterface(&board.view);
        QCOMPARE(grid->role(), QAccessible::Table);
        QCOMPARE(grid->tableInterface()->rowCount(), 15);
        QAccessibleInterface *cell = grid->tableInterface()->cellAt(7, 7);
        QCOMPARE(cell->text(QAccessible::Name), "h8, black stone, last move");
        QCOMPARE(grid->child(grid->indexOfChild(cell)), cell);
        QCOMPARE(grid->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(board.activated == (std::vector<Point>{{7, 7}}));
    }
};

QTEST_MAIN(GridViewTest)
#include "GridViewTest.moc"
