#include "ui/link/Gauges.h"

#include "play/LinkController.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Stars.h"
#include "views/art/Canvas.h"

using namespace std::chrono;

namespace lian {

Gauge::Gauge()
{
    setTextFormat(Qt::PlainText);
    setFixedHeight(46);
}

void Gauge::setLines(const QString &strong, const QString &quiet)
{
    m_strong = strong;
    m_quiet = quiet;
    setText(strong + u'\n' + quiet);
}

void Gauge::setLit(bool isLit)
{
    if (std::exchange(m_isLit, isLit) != isLit)
        update();
}

void Gauge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isLit ? QPen(QColor(0xff6a13), 3) : Qt::NoPen);
    painter.setBrush(withAlpha(palette().color(QPalette::Base), m_isLit ? 1 : 0.88));
    painter.drawRoundedRect(grown(rect(), -1.5), 14, 14);
    const QRectF upper(13, 4, width() - 26, 22);
    paintFace(painter, upper, {upper.bottomLeft(), QSizeF(upper.width(), 15)});
}

void Gauge::paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower)
{
    write(painter, upper, m_strong, Qt::AlignLeft, palette().color(QPalette::Text), 14);
    write(painter, lower, m_quiet, Qt::AlignLeft, palette().color(QPalette::PlaceholderText));
}

void Gauge::write(QPainter &painter, const QRectF &area, const QString &text, Qt::Alignment side,
                  const QColor &colour, qreal size) const
{
    painter.setPen(colour);
    painter.setFont(size > 0 ? sizedFont(font(), size, QFont::Bold) : sizedFont(font(), 12));
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())));
}

void Gauge::paintMeter(QPainter &painter, const QRectF &track, qreal share,
                       const QColor &colour) const
{
    const qreal radius = track.height() / 2;
    fillRounded(painter, track, radius, palette().mid());
    fillRounded(painter,
                track.adjusted(0, 0, -track.width() * (1 - std::clamp(share, 0.0, 1.0)), 0), radius,
                colour);
}

ClockGauge::ClockGauge(const LinkController &game)
    : m_game(game)
{
}

void ClockGauge::refresh(std::optional<seconds> par)
{
    m_par = par;
    const std::optional<milliseconds> left = m_game.timeLeft();
    const milliseconds played = m_game.playTime();
    QString caption = left ? tr("Time left") : tr("Time");
    if (par && played <= par)
        caption = "★ " + clockText(*par - played);
    setLines(clockText(left.value_or(played)), caption);
}

void ClockGauge::throb()
{
    m_throb.play(500ms);
}

void ClockGauge::paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower)
{
    const LinkMatch &match = m_game.match();
    const std::optional<milliseconds> left = m_game.timeLeft();
    const bool isLow = left && left <= (match.terms().takesTurns ? lowTime / 3 : lowTime);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    write(painter, upper, m_strong, Qt::AlignLeft,
          palette().color(isLow ? QPalette::BrightText : QPalette::Text),
          18 + 7 * (1 - easeOut(m_throb.progress())));
    if (!left && !m_par) {
        write(painter, lower, m_quiet, Qt::AlignLeft, quiet);
        return;
    }
    if (width() > 150 && (!m_par || m_game.playTime() <= m_par))
        write(painter, upper, m_quiet, Qt::AlignRight, quiet);

    // Without a limit the bar fills as the time does, and runs on a little past the star.
    duration<qreal> whole = match.terms().timeLimit + match.timeGained();
    if (!left)
        whole = *m_par * 1.4;
    else if (m_game.battle())
        whole = BattleMatch::barTime;
    else if (match.terms().takesTurns)
        whole = LinkMatch::turnTime;
    const QRectF track = lower.adjusted(0, 3, 0, -4);
    paintMeter(painter, track, left ? *left / whole : m_game.playTime() / whole,
               isLow ? palette().color(QPalette::BrightText) : QColor(0x35b558));
    if (m_par) {
        const qreal x =
            track.left()
            + track.width() * (left ? std::max(1 - *m_par / whole, 0.0) : *m_par / whole);
        paintStar(painter, squareAround({x, track.center().y() - 0.5}, 18),
                  m_game.playTime() <= m_par);
    }
}

ScoreGauge::ScoreGauge(const LinkController &game)
    : m_game(game)
{
}

milliseconds ScoreGauge::comboLeft() const
{
    const link::GameState &state = m_game.state();
    if (state.combo() == 0 || m_game.status() != Status::Playing || m_game.match().isDeadEnd())
        return {};
    return std::max(milliseconds(state.comboEndsAtMs()) - m_game.playTime(), 0ms);
}

void ScoreGauge::refresh(bool isAnimated)
{
    const int combo = m_game.state().combo();
    const bool isOn = comboLeft() > 0ms;
    setLines(QString::number(m_game.score()),
             isOn && combo > 1 ? tr("Combo %1").arg(combo) : tr("Score"));
    if (std::exchange(m_showsMeter, isOn) || isOn) {
        m_drain.play(isOn && isAnimated ? comboLeft() + 30ms : 0ms);
        update();
    }
}

void ScoreGauge::paintFace(QPainter &painter, const QRectF &upper, const QRectF &lower)
{
    const QColor flame(0xf2610f);
    write(painter, upper, m_strong, Qt::AlignLeft, palette().color(QPalette::Text), 18);
    if (comboLeft() == 0ms) {
        write(painter, lower, tr("Score"), Qt::AlignLeft,
              palette().color(QPalette::PlaceholderText));
        return;
    }
    if (m_game.state().combo() > 1)
        write(painter, upper, m_quiet, Qt::AlignRight, flame, 13);
    paintMeter(painter, lower.adjusted(0, 3, 0, -4),
               qreal(comboLeft().count()) / m_game.state().comboWindowMs(), flame);
}

} // namespace lian
