#pragma once

#include "ui/kit/Picture.h"
#include "views/art/Tween.h"

#include <optional>
#include <vector>

namespace lian {

/// What there is to show of a finished game.
struct Finale
{
    enum class Mood { Won, Drawn, Lost };

    struct Part
    {
        QString name;
        int points = 0;

        friend bool operator==(const Part &, const Part &) = default;
    };

    /// A record, a streak or something unlocked.
    struct Cheer
    {
        QString text;
        Picture::Paint picture; ///< Left empty for a trophy.

        friend bool operator==(const Cheer &a, const Cheer &b) { return a.text == b.text; }
    };

    Mood mood = Mood::Won;
    std::optional<int> stars;
    /// How far a lost game got, as in 4 of 5. Nothing is shown while `whole` is 0.
    int reached = 0;
    int whole = 0;
    std::vector<Part> parts; ///< Of the score.
    std::vector<Cheer> cheers;
    std::vector<Cheer> podium; ///< Up to three names and faces, the winner first.

    friend bool operator==(const Finale &, const Finale &) = default;
};

/// Plays a Finale: the stars land one by one, the score counts up, and the cheers follow.
class FinalePanel : public QWidget
{
    Q_OBJECT

public:
    /// Starts over only if it differs from the one that is shown.
    void setFinale(const std::optional<Finale> &finale, bool isAnimated);
    void setEmblemHeight(int height) { m_emblemHeight = height; }
    /// It has only just appeared.
    bool isOpening() const { return m_show.progress() < 0.25; }

signals:
    /// From 1.
    void starLanded(int number);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void onFrame();
    int lineHeight() const { return fontMetrics().height() + 3; }
    qreal landing(int star) const;
    void paintStarArc(QPainter &painter, const QRectF &area) const;
    void paintPodium(QPainter &painter, const QRectF &area) const;
    int emblemHeight() const;
    void paintMedal(QPainter &painter, const QRectF &area) const;
    qreal paintScore(QPainter &painter, qreal top) const;
    void paintCheers(QPainter &painter, qreal top) const;

    std::optional<Finale> m_finale;
    int m_emblemHeight = 64;
    int m_starsLanded = 0;
    Tween m_show{[this] { onFrame(); }};
};

} // namespace lian
