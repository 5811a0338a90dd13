#pragma once

#include "ui/link/Staging.h"
#include "views/art/Tween.h"

#include <QLabel>

namespace lian {

class LinkController;

/// A small plate in the bar, with a strong line over a quiet one. It is a label, so that a screen
/// reader finds its text.
class Gauge : public QLabel
{
public:
    Gauge();

    void setLines(const QString &strong, const QString &quiet);
    /// With a ring round it.
    void setLit(bool isLit);
    QSize sizeHint() const override { return {170, 46}; }
    QSize minimumSizeHint() const override { return {60, 46}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    virtual void paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower);
    void write(QPainter &painter, const QRectF &area, const QString &text, Qt::Alignment side,
               const QColor &colour, qreal size = 0) const;
    void paintMeter(QPainter &painter, const QRectF &track, qreal share,
                    const QColor &colour) const;

    QString m_strong;
    QString m_quiet;

private:
    bool m_isLit = false;
};

/// The time as a number and a bar, with a star where the third star runs out.
class ClockGauge : public Gauge
{
    Q_OBJECT

public:
    explicit ClockGauge(const LinkController &game);

    void refresh(std::optional<std::chrono::seconds> par);
    /// One heartbeat, for each of the last seconds.
    void throb();

protected:
    void paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower) override;

private:
    const LinkController &m_game;
    std::optional<std::chrono::seconds> m_par;
    Tween m_throb{[this] { update(); }};
};

/// The score, and the combo with the time that is left to keep it going.
class ScoreGauge : public Gauge
{
    Q_OBJECT

public:
    explicit ScoreGauge(const LinkController &game);

    void refresh(bool isAnimated);

protected:
    void paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower) override;

private:
    std::chrono::milliseconds comboLeft() const;

    const LinkController &m_game;
    bool m_showsMeter = false;
    Tween m_drain{[this] { update(); }};
};

} // namespace lian
