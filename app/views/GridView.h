#pragma once

#include "core/Grid.h"
#include "views/GridGeometry.h"
#include "views/art/Tween.h"

#include <QAbstractItemModel>
#include <QPixmap>
#include <QWidget>

#include <list>

namespace lian {

/// What the two boards share: a table model shown as a grid that scales with the widget, a pointer
/// and a keyboard cursor on it, a cached background, and animations drawn over it.
///
/// A view holds no game state. A click counts against the model as it is, whatever is still moving.
class GridView : public QWidget
{
    Q_OBJECT

public:
    /// The model must outlive the view.
    GridView(const GridShape &shape, const QAbstractItemModel &model, QWidget *parent);

    const QAbstractItemModel &model() const { return m_model; }
    QVariant cellData(Point cell, int role) const;
    PointRange cells() const { return {m_model.columnCount(), m_model.rowCount()}; }
    /// It keeps within the contents margins, and the background does not.
    GridGeometry grid() const;

    /// Where the keyboard cursor is.
    Point currentCell() const { return m_current; }
    void setCurrentCell(Point cell);

    /// Leaves the plain arrow keys to the page: the cursor then moves only with Shift held down.
    void setCursorNeedsShift(bool needs) { m_cursorNeedsShift = needs; }
    void setAnimated(bool animated) { m_isAnimated = animated; }
    bool isAnimated() const { return m_isAnimated; }
    /// A veiled board shows nothing of the game, as during a pause.
    void setVeiled(bool veiled);
    bool isVeiled() const { return m_isVeiled; }
    /// Ends every animation, for when the board has jumped to another position.
    virtual void settle();
    void showVictory();

    QSize minimumSizeHint() const override { return {80, 60}; }

signals:
    /// By a click, Space or Enter.
    void cellActivated(lian::Point cell);
    /// By a right click, or with Shift held down.
    void cellInspected(lian::Point cell);
    /// The pointer has entered another cell, with a button down.
    void cellDragged(lian::Point cell);
    /// Nothing once the pointer has left the cells.
    void cellHovered(std::optional<lian::Point> cell);
    void veilActivated();

protected:
    using OverlayPainter = std::function<void(QPainter &, qreal progress)>;

    /// Everything that no move changes. It is cached until invalidateBackground().
    virtual void paintBackground(QPainter &painter) = 0;
    virtual void paintCells(QPainter &painter, const QRegion &dirty) = 0;

    void invalidateBackground();
    void setShape(const GridShape &shape);
    virtual void updateCell(Point cell);
    std::optional<Point> hoveredCell() const { return m_hovered; }
    /// Under the keyboard cursor if that is in use, else under the pointer.
    Point pointedCell() const { return m_showsCursor ? m_current : m_hovered.value_or(m_current); }
    /// `duration`, or none if animations are off.
    std::chrono::milliseconds animated(std::chrono::milliseconds duration) const;
    /// Draws on top of the cells for a while. Only `area` is repainted for it.
    void addOverlay(std::chrono::milliseconds duration, const QRectF &area, OverlayPainter paint);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Overlay
    {
        Tween tween;
        OverlayPainter paint;

        Overlay(std::function<void()> onFrame, OverlayPainter painter)
            : tween(std::move(onFrame))
            , paint(std::move(painter))
        {
        }
    };

    void onModelReset();
    void setHovered(std::optional<Point> cell);
    void trigger(Point cell, bool inspect);
    std::optional<Point> cursorTarget(int key) const;
    void paintCursor(QPainter &painter) const;
    void paintVeil(QPainter &painter) const;

    GridShape m_shape;
    const QAbstractItemModel &m_model;
    QPixmap m_background;
    std::list<Overlay> m_overlays;
    Point m_current;
    std::optional<Point> m_hovered;
    std::optional<quint64> m_pressedAt; ///< The event's time, of the last press on a cell.
    bool m_showsCursor = false; ///< Only once the keyboard is in use.
    bool m_cursorNeedsShift = false;
    bool m_isAnimated = true;
    bool m_isVeiled = false;
};

} // namespace lian
