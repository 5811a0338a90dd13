#include "ui/kit/Finale.h"

#include "ui/kit/Stars.h"
#include "ui/kit/look/Icons.h"
#include "views/art/Canvas.h"

using namespace std::chrono_literals;

namespace lian {

namespace {

// When each part of the show begins, as a share of the whole.
constexpr qreal starsBegin = 0.08;
constexpr qreal eachStar = 0.13;
constexpr qreal countBegins = 0.35;
constexpr qreal cheersBegin = 0.85;

constexpr int cheerHeight = 46;

} // namespace

void FinalePanel::setFinale(const std::optional<Finale> &finale, bool isAnimated)
{
    setHidden(!finale);
    if (std::exchange(m_finale, finale) == finale || !finale)
        return;

    QStringList spoken;
    if (finale->stars)
        spoken << tr("%n star(s)", nullptr, *finale->stars);
    for (const Finale::Part &part : finale->parts)
        spoken << part.name + u' ' + QString::number(part.points);
    for (const Finale::Cheer &cheer : finale->cheers)
        spoken << cheer.text;
    setAccessibleName(spoken.join(u'\n'));

    const auto scoreLines = finale->parts.empty() ? 0 : std::ssize(finale->parts) + 2;
    setFixedHeight(static_cast<int>(emblemHeight() + scoreLines * lineHeight()
                                    + std::ssize(finale->cheers) * cheerHeight + 4));
    m_starsLanded = isAnimated ? 0 : 3;
    m_show.play(isAnimated ? 2400ms : 0ms);
    update();
}

void FinalePanel::onFrame()
{
    if (m_finale && m_starsLanded < m_finale->stars.value_or(0) && landing(m_starsLanded) > 0.6)
        emit starLanded(++m_starsLanded);
    update();
}

qreal FinalePanel::landing(int star) const
{
    return phase(m_show.progress(), starsBegin + star * eachStar,
                 starsBegin + (star + 1) * eachStar);
}

void FinalePanel::paintEvent(QPaintEvent *)
{
    if (!m_finale)
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF emblem(0, 0, width(), emblemHeight());
    if (!m_finale->podium.empty())
        paintPodium(painter, emblem);
    else
        m_finale->stars ? paintStarArc(painter, emblem) : paintMedal(painter, emblem);
    paintCheers(painter, paintScore(painter, emblem.bottom()) + 4);
}

void FinalePanel::paintStarArc(QPainter &painter, const QRectF &area) const
{
    for (int star = 0; star < 3; ++star) {
        const PainterState state(painter);
        const qreal side = area.height() * (star == 1 ? 0.84 : 0.66);
        painter.translate(area.center()
                          + QPointF((star - 1) * 0.84, star == 1 ? -0.04 : 0.1) * area.height());
        painter.rotate((star - 1) * 14);
        paintStar(painter, squareAround({}, side), false);
        if (star < m_finale->stars && landing(star) > 0) {
            painter.rotate(-90 * (1 - easeOut(landing(star))));
            paintStar(painter, squareAround({}, side * springOut(landing(star))), true);
        }
    }
}

int FinalePanel::emblemHeight() const
{
    constexpr int podiumHeight = 150;
    return m_finale->podium.empty() ? m_emblemHeight : podiumHeight;
}

void FinalePanel::paintPodium(QPainter &painter, const QRectF &area) const
{
    constexpr std::array<QRgb, 3> metals{0xffd23f, 0xd5dbe0, 0xe6a86b};
    constexpr std::array columns{0, -1, 1};
    const qreal width = std::min(area.width() / 3, 100.0);
    for (int place = 0; place < std::ssize(m_finale->podium); ++place) {
        const PainterState state(painter);
        const qreal height = 74 - 18 * place;
        const QRectF step(area.center().x() + (columns[place] - 0.5) * width + 2,
                          area.bottom() - height, width - 4, height);
        fillRounded(painter, step, 8, QColor(metals[place]));
        painter.setPen(QColor(0x4a3410));
        painter.setFont(sizedFont(font(), 24, QFont::Bold));
        painter.drawText(step, Qt::AlignCenter, QString::number(place + 1));

        painter.setOpacity(landing(2 - place));
        painter.setPen(palette().color(QPalette::Text));
        painter.setFont(sizedFont(font(), 13, QFont::Bold));
        painter.drawText(QRectF(step.left(), step.top() - 20, step.width(), 20), Qt::AlignCenter,
                         m_finale->podium[place].text);
        m_finale->podium[place].picture(painter,
                                        squareAround({step.center().x(), step.top() - 47}, 50));
    }
}

void FinalePanel::paintMedal(QPainter &painter, const QRectF &area) const
{
    const PainterState state(painter);
    const qreal shown = phase(m_show.progress(), 0.03, 0.3);
    const qreal side = area.height() * 0.86;
    if (m_finale->whole > 0) {
        const QRectF ring = squareAround(area.center(), side * 0.92);
        drawRing(painter, ring, QPen(palette().mid(), side / 9));
        painter.setPen(roundPen(palette().highlight(), side / 9));
        painter.drawArc(ring, 90 * 16,
                        qRound(-360 * 16 * easeOut(shown) * m_finale->reached / m_finale->whole));
        painter.setPen(palette().color(QPalette::Text));
        const QString text = QStringLiteral("%1/%2").arg(m_finale->reached).arg(m_finale->whole);
        painter.setFont(
            sizedFont(font(), side / std::max<qreal>(text.size(), 4) * 1.05, QFont::Bold));
        painter.drawText(ring, Qt::AlignCenter, text);
        return;
    }
    const bool isWon = m_finale->mood == Finale::Mood::Won;
    const QRectF medal = squareAround(area.center(), side * springOut(shown));
    painter.setPen(QPen(QColor(isWon ? 0xe69500 : 0x9aa3ab), side / 18));
    painter.setBrush(QColor(isWon ? 0xffd23f : 0xd5dbe0));
    painter.drawEllipse(medal);
    const Glyph otherwise = m_finale->mood == Finale::Mood::Drawn ? Glyph::Equal : Glyph::Flag;
    paintGlyph(painter, scaledAboutCentre(medal, 0.62), isWon ? Glyph::Trophy : otherwise,
               isWon ? 0x8a4b00 : 0x4a535b);
}

/// Returns where it ends.
qreal FinalePanel::paintScore(QPainter &painter, qreal top) const
{
    const std::vector<Finale::Part> &parts = m_finale->parts;
    if (parts.empty())
        return top;
    const qreal counted = phase(m_show.progress(), countBegins, cheersBegin) * std::ssize(parts);
    QRectF row(width() * 0.2, top + 2 * lineHeight(), width() * 0.6, lineHeight());
    int total = 0;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int index = 0; index < std::ssize(parts); ++index) {
        const int points = qRound(parts[index].points * phase(counted, index, index + 1));
        total += points;
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, parts[index].name);
        if (counted > index)
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter,
                             u'+' + QString::number(points));
        row.translate(0, lineHeight());
    }
    const PainterState state(painter);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setFont(sizedFont(font(), 1.65 * lineHeight(), QFont::Bold));
    painter.drawText(QRectF(0, top, width(), 2 * lineHeight()), Qt::AlignCenter,
                     QString::number(total));
    return row.top();
}

void FinalePanel::paintCheers(QPainter &painter, qreal top) const
{
    painter.setOpacity(phase(m_show.progress(), cheersBegin - 0.05, 1));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (const Finale::Cheer &cheer : m_finale->cheers) {
        const QRectF ribbon(0, top + 2, width(), cheerHeight - 4);
        fillRounded(painter, ribbon, 10, QColor(0xffe38a));
        const QRectF picture(6, ribbon.top() + 4, ribbon.height() * 1.1, ribbon.height() - 8);
        if (cheer.picture)
            cheer.picture(painter, picture);
        else
            paintGlyph(painter, squareAround(picture.center(), 26), Glyph::Trophy, 0x8a4b00);
        painter.setPen(QColor(0x5c3400));
        painter.drawText(ribbon.adjusted(picture.right() + 8, 0, -4, 0),
                         Qt::AlignVCenter | Qt::TextWordWrap, cheer.text);
        top += cheerHeight;
    }
}

} // namespace lian
