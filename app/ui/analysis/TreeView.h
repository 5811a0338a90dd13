#pragma once

#include "study/RecordDocument.h"
#include "study/TreeLayout.h"

#include <QAbstractScrollArea>

namespace lian {

/// Draws a record's variations, a row for each move, and goes to the one that is clicked.
class TreeView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TreeView(RecordDocument &document);

    void refresh();
    /// In the viewport. Nothing if the node is not drawn.
    std::optional<QPoint> centreOf(gomoku::NodeId node) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    int pitch() const { return fontMetrics().height() * 19 / 10; }
    QRectF cellAt(Point place) const;
    void fitScrollBars();
    void paintSpot(QPainter &painter, const TreeSpot &spot) const;

    RecordDocument &m_document;
    std::vector<TreeSpot> m_spots;
    std::pair<quint64, gomoku::NodeId>
        m_shown; ///< The version and the node that were last scrolled to.
};

} // namespace lian
