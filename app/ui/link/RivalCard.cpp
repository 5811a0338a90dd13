#include "ui/link/RivalCard.h"

#include "play/LinkController.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"
#include "ui/link/BattleText.h"
#include "views/art/Canvas.h"

namespace lian {
namespace {

constexpr int margin = 5;
constexpr int portraitSide = 30;
constexpr int headHeight = portraitSide + 2 * margin;
constexpr QRgb allyColour = 0x2a7de1;
constexpr QRgb threatColour = 0xe0413a;

} // namespace

RivalCard::RivalCard(const LinkController &game, int place, const Settings &settings,
                     QWidget *parent)
    : QAbstractButton(parent)
    , m_game(game)
    , m_place(place)
    , m_display(settings, game, place)
{
    setFocusPolicy(Qt::NoFocus);
    LinkView *view = m_display.view();
    view->setParent(this);
    view->setFocusPolicy(Qt::NoFocus);
    view->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&game, &LinkController::happened, view, [this, view](const Effects &effects) {
        for (const Effect &effect : effects) {
            const auto *removal = std::get_if<link::Removal>(&effect.what);
            if (removal && !removal->path.empty() && effect.seat == seat() && view->isAnimated()
                && isVisible())
                view->showPath(removal->path);
        }
    });
}

/// The view must go before its model.
RivalCard::~RivalCard()
{
    delete m_display.view();
}

Seat RivalCard::seat() const
{
    return m_game.match().seatAfter(m_game.seat(), m_place);
}

QString RivalCard::progress() const
{
    if (m_game.battle() && m_game.battle()->fighter(seat()).outAt)
        return tr("Out");
    return tr("%n pair(s) left", nullptr, m_game.match().state(seat()).pairsLeft());
}

void RivalCard::refresh(const QString &name, const Staging &staging)
{
    m_name = Words::joined(
        {m_game.battle() ? BattleText::placeOf(*m_game.battle(), seat()) : QString(), name});
    setAccessibleName(Words::joined({m_name, BattleText::teamOf(m_game, seat()), progress()}));
    m_display.refresh(m_game.state().board().edge(), staging);
    m_display.view()->setAccessibleName(tr("%1's board").arg(name));
    m_display.view()->setVisible(m_game.status() != Status::Paused);
    const std::optional<int> portrait = m_game.portraitOf(seat());
    if (portrait && std::exchange(m_portraitOf, portrait) != portrait) {
        const QSize pixels = QSize(portraitSide, portraitSide) * devicePixelRatio();
        m_portrait = QPixmap::fromImage(paintedImage(pixels, [&](QPainter &painter) {
            paintPortrait(painter, QRectF({}, pixels), *portrait);
        }));
    }
    update(0, 0, width(), headHeight + margin);
}

void RivalCard::refreshClock()
{
    update(timeBar().toAlignedRect());
}

QRectF RivalCard::timeBar() const
{
    return {margin, headHeight - 2.0, width() - 2.0 * margin, 4};
}

void RivalCard::resizeEvent(QResizeEvent *)
{
    LinkView *view = m_display.view();
    view->setGeometry(rect().adjusted(margin, headHeight + margin, -margin, -margin));
    // The tiles need the room more than the path round the outside does.
    view->setContentsMargins(QMargins() - view->height() / 9);
}

void RivalCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor base = palette().color(QPalette::Base);
    fillRounded(painter, rect(), 10,
                m_game.isTeamMate(seat()) ? mixed(base, allyColour, 0.25) : base);
    if (const auto left = m_game.timeLeftOf(seat()); left && m_game.battle()) {
        const QRectF bar = timeBar();
        const qreal spent = 1 - std::chrono::duration<qreal>(*left) / BattleMatch::barTime;
        fillRounded(painter, bar, 2, palette().mid());
        fillRounded(painter, bar.adjusted(0, 0, -bar.width() * spent, 0), 2,
                    QColor(*left <= lowTime ? threatColour : 0x35b558));
    }

    QRectF words(2 * margin, margin - 1, width() - 3 * margin, portraitSide);
    if (m_portraitOf) {
        painter.drawPixmap(QRect(margin, margin - 1, portraitSide, portraitSide), m_portrait);
        words.setLeft(portraitSide + 2 * margin);
    }
    words.setRight(paintBadges(painter, words));
    const auto write = [&](const QString &text, const QFont &font, QPalette::ColorRole role,
                           Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(palette().color(role));
        painter.drawText(
            words, static_cast<int>(side),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(words.width())));
    };
    write(m_name, sizedFont(font(), 13, QFont::Bold), QPalette::Text, Qt::AlignTop);
    write(Words::joined({progress(), BattleText::teamOf(m_game, seat())}), sizedFont(font(), 11),
          QPalette::PlaceholderText, Qt::AlignBottom);
}

/// Its shield, and an attack that is on its way to it or upon it. Returns where they begin.
qreal RivalCard::paintBadges(QPainter &painter, QRectF area) const
{
    if (!m_game.battle())
        return area.right();
    const auto badge = [&](Power power, QRgb colour) {
        const QRectF disc = squareAround({area.right() - 12, area.center().y()}, 24);
        fillRounded(painter, disc, 12, QColor(colour));
        paintGlyph(painter, scaledAboutCentre(disc, 0.7), BattleText::glyphOf(power), Qt::white);
        area.setRight(disc.left() - 2);
    };
    const BattleMatch::Fighter &fighter = m_game.battle()->fighter(seat());
    if (fighter.isShielded)
        badge(Power::Shield, allyColour);
    if (const auto &attack = fighter.incoming ? fighter.incoming : fighter.affliction)
        badge(attack->power, threatColour);
    return area.right();
}

} // namespace lian
