#include "ui/journey/JourneyMap.h"

#include "storage/Rewards.h"
#include "text/Journey.h"
#include "ui/frame/Words.h"
#include "ui/journey/LevelButton.h"
#include "views/art/Canvas.h"
#include "views/art/Sceneries.h"

#include <QButtonGroup>
#include <QPaintEvent>

#include <cmath>

namespace lian {

namespace {

int chapterCount()
{
    return Journey::levelCount() / levelsPerChapter;
}

void paintTag(QPainter &painter, const QRectF &tag, const QString &text, const QColor &colour)
{
    fillRounded(painter, tag, tag.height() / 2, colour);
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace

JourneyMap::JourneyMap(const HighScores &scores, Picture::Paint traveller)
    : m_scores(scores)
    , m_traveller(std::move(traveller))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto *group = new QButtonGroup(this); // Within a group the arrow keys move by position.
    group->setExclusive(false);
    for (int level = 1; level <= Journey::levelCount(); ++level) {
        group->addButton(m_stops.emplace_back(new LevelButton(level, this)), level);
        m_stops.back()->installEventFilter(this);
    }
    connect(group, &QButtonGroup::idClicked, this, &JourneyMap::levelChosen);
}

int JourneyMap::currentLevel() const
{
    return std::min(m_scores.nextJourneyLevel(), Journey::levelCount());
}

QWidget *JourneyMap::currentStop() const
{
    return m_stops[currentLevel() - 1];
}

void JourneyMap::refresh()
{
    for (int level = 1; level <= Journey::levelCount(); ++level) {
        m_stops[level - 1]->setProgress(m_scores.journeyStars.value(level),
                                        m_scores.journeyStars.contains(level)
                                            || level == currentLevel());
    }
    update();
}

QRect JourneyMap::bandOf(int chapter) const
{
    const int height = std::max(width() * 36 / 100, 300);
    return {0, chapter * height, width(), height};
}

/// Each chapter runs back the way that the last one came.
QPointF JourneyMap::placeOf(int level) const
{
    const int chapter = (level - 1) / levelsPerChapter;
    const int stop = (level - 1) % levelsPerChapter;
    const qreal along = 0.15 + 0.7 * stop / (levelsPerChapter - 1);
    const QRect band = bandOf(chapter);
    const qreal depth = 0.52 + 0.025 * stop + 0.1 * std::sin(1.5 * stop);
    return {band.width() * (chapter % 2 == 0 ? along : 1 - along),
            band.top() + band.height() * depth};
}

QPainterPath JourneyMap::roadTo(int level) const
{
    QPainterPath road(placeOf(1));
    for (int next = 2; next <= level; ++next) {
        const QPointF from = placeOf(next - 1);
        const QPointF to = placeOf(next);
        const bool isBend = (next - 1) % levelsPerChapter == 0;
        const QPointF pull(
            isBend ? (to.x() > width() / 2.0 ? 0.1 : -0.1) * width() : (to.x() - from.x()) / 2, 0);
        road.cubicTo(from + pull, isBend ? to + pull : to - pull, to);
    }
    return road;
}

const QPixmap &JourneyMap::sceneryOf(int chapter)
{
    const bool isNight = isDark(palette().color(QPalette::Window));
    if (std::exchange(m_isNight, isNight) != isNight)
        m_sceneries.clear();
    QPixmap &picture = m_sceneries[chapter];
    const QSize pixels = bandOf(chapter).size() * devicePixelRatio();
    if (picture.size() != pixels) {
        picture = QPixmap(pixels);
        QPainter painter(&picture);
        paintScenery(painter, picture.rect(), static_cast<Scenery>(chapter), isNight);
    }
    return picture;
}

void JourneyMap::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().window());
    for (int chapter = 0; chapter < chapterCount(); ++chapter) {
        if (bandOf(chapter).intersects(event->rect()))
            painter.drawPixmap(bandOf(chapter), sceneryOf(chapter));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    QPen ahead = roundPen(withAlpha(Qt::white, 0.85), 7);
    ahead.setDashPattern({0.01, 2.2});
    painter.strokePath(roadTo(Journey::levelCount()), ahead);
    painter.strokePath(roadTo(currentLevel()), roundPen(QColor(0xc98f4a), 17));
    painter.strokePath(roadTo(currentLevel()), roundPen(QColor(0xffe9b8), 12));
    for (int chapter = 0; chapter < chapterCount(); ++chapter)
        paintSign(painter, chapter);
    paintTraveller(painter);
}

void JourneyMap::paintSign(QPainter &painter, int chapter) const
{
    const auto scenery = static_cast<Scenery>(chapter);
    const QString text = Words::joined({tr("Chapter %1").arg(chapter + 1), Words::name(scenery)});
    painter.setFont(sizedFont(font(), 17, QFont::Bold));
    QRectF sign(0, 0, painter.fontMetrics().horizontalAdvance(text) + 40, 34);
    sign.moveCenter({width() / 2.0, bandOf(chapter).top() + 30.0});
    paintTag(painter, sign, text, accentOf(scenery));
}

void JourneyMap::paintTraveller(QPainter &painter) const
{
    const QPointF place = placeOf(currentLevel());
    const QColor accent = accentOf(sceneryOfLevel(currentLevel()));
    const QRectF head = squareAround(place - QPointF(0, 66), 52);
    const QPainterPath pin =
        polygonPath({{place - QPointF(0, 28), place - QPointF(-14, 48), place - QPointF(14, 48)}});
    painter.fillPath(pin, Qt::white);
    fillRounded(painter, head, head.width() / 2, Qt::white);
    {
        const PainterState state(painter);
        m_traveller(painter, grown(head, -3));
    }

    const QString name = Journey::name(currentLevel());
    painter.setFont(sizedFont(font(), 13, QFont::Bold));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(name) + 22, 24);
    tag.moveCenter(place + QPointF(0, m_scores.journeyStars.contains(currentLevel()) ? 62 : 46));
    paintTag(painter, tag, name, accent);
}

void JourneyMap::resizeEvent(QResizeEvent *)
{
    setMinimumHeight(bandOf(chapterCount()).top());
    for (int level = 1; level <= Journey::levelCount(); ++level)
        m_stops[level - 1]->move(placeOf(level).toPoint() - LevelButton::centre);
}

void JourneyMap::hideEvent(QHideEvent *)
{
    m_sceneries.clear();
}

/// The view follows the arrow keys, and holds still under a click.
bool JourneyMap::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn
        && static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason)
        emit placeWanted(static_cast<QWidget *>(watched)->geometry().center());
    return false;
}

} // namespace lian
