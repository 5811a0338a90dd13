#include "ui/link/ScoreCard.h"

#include "play/LinkController.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picture.h"
#include "views/art/Canvas.h"

#include <QGridLayout>

using namespace std::chrono;

namespace lian {

ScoreCard::ScoreCard(const LinkController &game)
    : m_game(game)
    , m_timeBar(new Picture(std::bind_front(&ScoreCard::paintTimeBar, this)))
    , m_sign(new QWidget)
    , m_signText(newLabel(TextStyle::Quiet))
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(14, 10, 14, 12);
    layout->setVerticalSpacing(2);
    int column = 0;
    for (Figure *figure : {&m_score, &m_pairs, &m_time}) {
        *figure = {newLabel(TextStyle::Quiet), newLabel(TextStyle::Heading)};
        figure->caption->setWordWrap(false);
        figure->value->setWordWrap(false);
        layout->addWidget(figure->caption, 0, column);
        layout->addWidget(figure->value, 1, column);
        layout->setColumnStretch(column++, 1);
    }
    m_timeBar->setFixedHeight(12);
    layout->addWidget(m_timeBar, 2, 0, 1, column);

    auto *glyph = new Picture([this](QPainter &painter, const QRectF &rect) {
        const auto role = m_signGlyph == Glyph::Cross ? QPalette::BrightText : QPalette::Highlight;
        paintGlyph(painter, rect, m_signGlyph, palette().color(role));
    });
    glyph->setFixedSize(18, 18);
    auto *row = new QHBoxLayout(m_sign);
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(6);
    row->addWidget(glyph);
    row->addWidget(m_signText, 1);
    layout->addWidget(m_sign, 3, 0, 1, column);
}

void ScoreCard::refresh(bool showsSign)
{
    m_score.caption->setText(tr("Score"));
    m_score.value->setNum(m_game.score());
    m_pairs.caption->setText(tr("Pairs left"));
    m_pairs.value->setNum(m_game.state().pairsLeft());
    m_time.caption->setText(m_game.timeLeft() ? tr("Time left") : tr("Time"));
    m_timeBar->setHidden(!m_game.timeLeft());
    m_sign->setHidden(!showsSign || m_game.status() != Status::Playing);
    refreshSign();
    refreshClock();
}

void ScoreCard::refreshClock()
{
    const std::optional<milliseconds> left = m_game.timeLeft();
    const QString text = clockText(left.value_or(m_game.playTime()));
    if (text != m_time.value->text())
        m_timeBar->update();
    showClock(m_time.value, text, left && left <= lowTime);
}

void ScoreCard::refreshSign()
{
    const std::optional<link::Solvability> solvability = m_game.solvability();
    // Show neither a tick nor a cross until the solver has an answer.
    if (solvability == link::Solvability::Solvable) {
        m_signGlyph = Glyph::Tick;
        m_signText->setText(tr("Can be cleared"));
    } else if (solvability == link::Solvability::Unsolvable) {
        m_signGlyph = Glyph::Cross;
        m_signText->setText(tr("Cannot be cleared"));
    } else {
        m_signGlyph = Glyph::Query;
        m_signText->setText(solvability ? tr("Too hard to tell") : tr("Checking…"));
    }
    m_sign->update();
}

void ScoreCard::paintTimeBar(QPainter &painter, const QRectF &rect) const
{
    const QRectF track = rect.adjusted(0, 5, 0, 0);
    const LinkTerms &terms = m_game.match().terms();
    const duration<qreal> whole =
        terms.takesTurns ? LinkMatch::turnTime : std::max(terms.timeLimit, 1s);
    const qreal share = std::min(m_game.timeLeft().value_or(0ms) / whole, 1.0);
    fillRounded(painter, track, 3.5, palette().mid());
    fillRounded(painter, {track.topLeft(), QSizeF(track.width() * share, track.height())}, 3.5,
                m_game.timeLeft() <= lowTime ? palette().brightText() : palette().highlight());
}

} // namespace lian
