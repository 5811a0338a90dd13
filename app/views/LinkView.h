#pragma once

#include "link/GameState.h"
#include "views/GridView.h"
#include "views/art/TileArt.h"

namespace lian {

/// Shows a LinkModel: tiles and walls on felt.
class LinkView : public GridView
{
    Q_OBJECT

public:
    explicit LinkView(const QAbstractItemModel &model, QWidget *parent = nullptr);

    void setTileSet(TileSet set);
    /// A closed edge is drawn as a fence.
    void setEdge(link::Edge edge);
    /// Outlines the empty cells, for drawing in them.
    void setShowsEmptyCells(bool shows);
    /// Shows what a bomb would reach from the pointer or the cursor.
    void setAiming(bool aiming);

    void settle() override;

public slots:
    void showRemoval(const lian::link::Removal &removal);
    void showRefusal(lian::link::Move move);
    void showShuffle();
    void showVictory();

protected:
    void paintBackground(QPainter &painter) override;
    void paintCells(QPainter &painter, const QRectF &dirty) override;
    void updateCell(Point cell) override;

private:
    TileLook lookOf(Point point) const;
    QPointF shownPlace(Point point) const;
    void glide(std::map<Point, QPointF> origins, qreal wait, std::chrono::milliseconds duration);
    void showFading(Point point, int kind);
    void paintAim(QPainter &painter, const GridGeometry &geometry) const;

    TileSet m_tileSet = TileSet::Animals;
    link::Edge m_edge = link::Edge::Open;
    bool m_showsEmptyCells = false;
    bool m_isAiming = false;
    TileCache m_cache;

    std::map<Point, QPointF> m_glideOrigins; ///< Where each moving tile comes from, by its cell.
    qreal m_glideWait = 0; ///< The part of the glide that passes before the tiles start.
    QRect m_glideArea;
    Tween m_glide{[this] { update(m_glideArea); }};
};

} // namespace lian
