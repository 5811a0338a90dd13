#pragma once

#include "gomoku/Board.h"
#include "review/Idea.h"
#include "review/Threats.h"
#include "storage/Appearance.h"
#include "views/GridView.h"

#include <vector>

namespace lian {

/// Shows a GomokuModel: stones on the intersections of a wooden board.
class GomokuView : public GridView
{
    Q_OBJECT

public:
    explicit GomokuView(const QAbstractItemModel &model, QWidget *parent = nullptr);

    void setSkin(BoardSkin skin);
    void setShowsNumbers(bool shows);
    /// The stone that a click would place, shown faintly under the pointer; None while there is
    /// none.
    void setGhost(gomoku::Stone stone);
    /// A point that has been clicked once and waits for a second click.
    void setPendingPoint(std::optional<Point> point);
    std::optional<Point> pendingPoint() const { return m_pending; }
    void setWinningLine(const std::vector<Point> &line);
    /// What spans several points, and so is no part of any cell.
    void setOutlines(const review::Rows &rows, std::optional<review::Area> area);

    void settle() override;

public slots:
    void showPlacement(lian::Point point);
    void showRefusal(lian::Point point);

protected:
    void paintBackground(QPainter &painter) override;
    void paintCells(QPainter &painter, const QRegion &dirty) override;

private:
    void paintLines(QPainter &painter, const GridGeometry &geometry) const;
    void paintCoordinates(QPainter &painter, const GridGeometry &geometry) const;
    void paintFreePoint(QPainter &painter, Point point, const QRectF &cell);
    void paintPlayedStone(QPainter &painter, Point point, const QRectF &cell, gomoku::Stone stone);
    void paintRecordMarks(QPainter &painter, Point point, const QRectF &cell,
                          gomoku::Stone stone) const;
    void paintBranch(QPainter &painter, Point point, const QRectF &cell) const;
    void paintLineStone(QPainter &painter, Point point, const QRectF &cell);
    void paintLabel(QPainter &painter, Point point, const QRectF &cell) const;
    void paintNumber(QPainter &painter, const QRectF &cell, gomoku::Stone stone, int number) const;
    void paintWinningLine(QPainter &painter, const GridGeometry &geometry) const;
    void drawStone(QPainter &painter, const QRectF &cell, gomoku::Stone stone, qreal opacity);

    BoardSkin m_skin = BoardSkin::Kaya;
    bool m_showsNumbers = false;
    gomoku::Stone m_ghost = gomoku::Stone::None;
    std::optional<Point> m_pending;
    std::vector<Point> m_winningLine;
    review::Rows m_rows;
    std::optional<review::Area> m_area;
    QImage m_blackStone;
    QImage m_whiteStone;
    Point m_dropPoint;
    Tween m_drop{[this] { updateCell(m_dropPoint); }};
    Tween m_win{[this] { update(); }};
};

} // namespace lian
