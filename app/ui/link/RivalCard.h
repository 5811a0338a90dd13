#pragma once

#include "ui/link/LinkDisplay.h"

#include <QAbstractButton>

namespace lian {

/// Another seat of a race: its board, small and live, under its name, its place and its time bar.
class RivalCard : public QAbstractButton
{
    Q_OBJECT

public:
    /// Of the seat that many places after the controller's own.
    RivalCard(const LinkController &game, int place, const Settings &settings, QWidget *parent);
    ~RivalCard() override;

    Seat seat() const;
    void refresh(const QString &name, const Staging &staging);
    void refreshClock();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRectF timeBar() const;
    QString progress() const;
    qreal paintBadges(QPainter &painter, QRectF area) const;

    const LinkController &m_game;
    int m_place;
    LinkDisplay m_display;
    QString m_name;
    QPixmap m_portrait;
    std::optional<int> m_portraitOf;
};

} // namespace lian
