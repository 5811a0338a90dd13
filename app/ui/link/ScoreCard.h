#pragma once

#include "ui/kit/Card.h"
#include "ui/kit/look/Icons.h"

class QLabel;

namespace lian {

class LinkController;

/// A Link game's score, pairs left and clock, and the sign of whether it can still be won.
class ScoreCard : public Card
{
    Q_OBJECT

public:
    explicit ScoreCard(const LinkController &game);

    void refresh(bool showsSign);
    void refreshClock();

private:
    struct Figure
    {
        QLabel *caption = nullptr;
        QLabel *value = nullptr;
    };

    void paintTimeBar(QPainter &painter, const QRectF &rect) const;
    void refreshSign();

    const LinkController &m_game;
    Figure m_score;
    Figure m_pairs;
    Figure m_time;
    QWidget *m_timeBar;
    QWidget *m_sign;
    QLabel *m_signText;
    Glyph m_signGlyph = Glyph::Tick;
};

} // namespace lian
