#pragma once

#include "link/GameState.h"
#include "views/GridView.h"
#include "views/art/TileArt.h"

namespace lian {

/// Shows a LinkModel: tiles and walls on a scenery.
class LinkView : public GridView
{
    Q_OBJECT

public:
    struct Dress
    {
        Deck deck;
        Scenery scenery = Scenery::Meadow;
        link::Edge edge = link::Edge::Open; ///< A closed one is drawn as a fence.
        bool hasLargeTiles = false; ///< Even a very small board fills the view.

        friend bool operator==(const Dress &, const Dress &) = default;
    };

    explicit LinkView(const QAbstractItemModel &model, QWidget *parent = nullptr);

    const Dress &dress() const { return m_dress; }
    void setDress(const Dress &dress);
    /// Outlines the empty cells, for drawing in them.
    void setShowsEmptyCells(bool shows);
    void setShowsWalls(bool shows);
    /// The tiles are pale, for a board that takes no more moves.
    void setFaded(bool faded);
    bool isFaded() const { return m_isFaded; }
    /// Shows a bomb's square and victims, at the pointer or the cursor. Null ends that.
    void setAiming(const link::LinkBoard *board);
    /// The tiles that are shown as a bomb's victims.
    std::vector<Point> victims() const;
    /// A hand points at the start of the path. An empty path takes it away.
    void setGuide(const link::Path &path);
    const link::Path &guide() const { return m_guide; }
    void settle() override;

    void showDeal();
    void showSelection();
    void showRemoval(const link::Removal &removal);
    /// All that there is room for on a small board.
    void showPath(const link::Path &path);
    /// The tile shivers.
    void showIce(Point cell);
    void showMirror();
    void showPraise(const QString &word, Point cell);
    /// Large, across the top of the board.
    void showBanner(const QString &words);
    /// `detour` is the way that has too many turns, if there is one.
    void showRefusal(link::Move move, const link::Path &detour);
    void showShuffle();
    /// The edges of the view blush for a moment.
    void showAlarm();

protected:
    void paintBackground(QPainter &painter) override;
    void paintCells(QPainter &painter, const QRegion &dirty) override;
    void updateCell(Point cell) override;

private:
    TileLook lookOf(Point point) const;
    const QImage &pictureOf(Point point, TileLook look, const GridGeometry &geometry);
    QPointF shownPlace(Point point) const;
    qreal dealtShare(Point point) const;
    void glide(std::map<Point, QPointF> origins, qreal wait, std::chrono::milliseconds duration);
    void showPop(Point point, link::Cell content);
    void showAftermath(const link::Removal &removal);
    void showSpringing(const QString &words, QPointF centre, qreal size);
    void showWords(const QString &words, Point cell, qreal size, QRgb colour);
    void paintLifted(QPainter &painter, Point point, const GridGeometry &geometry);
    void paintAim(QPainter &painter, const GridGeometry &geometry) const;
    void paintGuide(QPainter &painter, const GridGeometry &geometry) const;
    QRect handArea() const;

    Dress m_dress;
    bool m_showsEmptyCells = false;
    bool m_showsWalls = true;
    bool m_isFaded = false;
    std::optional<link::LinkBoard> m_aimedAt;
    link::Path m_guide;
    TileCache m_cache;
    std::map<Point, QPointF> m_glideOrigins; ///< Where each moving tile comes from, by its cell.
    qreal m_glideWait = 0; ///< The part of the glide that passes before the tiles start.
    QRect m_glideArea;
    Tween m_glide{[this] { update(m_glideArea); }};
    Tween m_deal{[this] { update(grid().bounds(0.3).toAlignedRect()); }};
    Tween m_lift{[this] { updateCell(currentCell()); }};
    Tween m_tap{[this] { update(handArea()); }};
};

} // namespace lian
