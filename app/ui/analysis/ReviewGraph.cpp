#include "ui/analysis/ReviewGraph.h"

#include "views/art/Canvas.h"

#include <QMouseEvent>

namespace lian {
namespace {

constexpr qreal inset = 5; ///< Leaves room for a dot at the very edge.

} // namespace

ReviewGraph::ReviewGraph(const ReviewController &review)
    : m_review(review.results())
    , m_story(review.story())
{
    setFixedHeight(64);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setCurrentMove(int move)
{
    m_current = move;
    update();
}

QPointF ReviewGraph::placeOf(int move, double blackChance) const
{
    return {inset + (width() - 2 * inset) * (move + 1) / std::max(m_review.moveCount(), 1),
            inset + (height() - 2 * inset) * (1 - blackChance)};
}

void ReviewGraph::paintEvent(QPaintEvent *)
{
    QPolygonF curve;
    for (int move = 0; move < m_review.moveCount(); ++move) {
        const auto &reviewed = m_review.at(move);
        if (reviewed && curve.isEmpty())
            curve << placeOf(move - 1, reviewed->blackChanceBefore());
        if (reviewed)
            curve << placeOf(move, reviewed->blackChance());
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF strip = grown(rect(), 1 - inset);
    painter.fillRect(strip, palette().mid());
    if (!curve.isEmpty()) {
        const qreal left = curve.front().x();
        painter.fillRect(QRectF(QPointF(left, strip.top()), strip.bottomRight()), QColor(0xf1ede3));
        curve << QPointF(strip.right(), curve.back().y()) << strip.bottomRight()
              << QPointF(left, strip.bottom());
        painter.fillPath(polygonPath(curve), QColor(0x3a3f45));
    }
    painter.setPen(QPen(QColor(0x8d9196), 1));
    painter.drawRect(grown(strip, 0.5));
    painter.drawLine(QLineF(strip.left(), strip.center().y(), strip.right(), strip.center().y()));

    if (m_current >= 0) {
        const qreal x = placeOf(m_current, 0).x();
        painter.setPen(QPen(QColor(0x2aa889), 2));
        painter.drawLine(QLineF(x, 0, x, height()));
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(0xd42a18));
    for (int move = 0; move < m_review.moveCount(); ++move) {
        const bool isTurn = m_story && m_story->turningPoint() == move;
        if (const auto &reviewed = m_review.at(move); reviewed && (reviewed->isMistake() || isTurn))
            painter.drawEllipse(
                squareAround(placeOf(move, reviewed->blackChance()), isTurn ? 10 : 6));
    }
}

void ReviewGraph::mousePressEvent(QMouseEvent *event)
{
    const int count = m_review.moveCount();
    const int move = qRound((event->position().x() - inset) / (width() - 2 * inset) * count) - 1;
    if (count > 0)
        emit moveChosen(std::clamp(move, 0, count - 1));
}

} // namespace lian
