#include "ui/link/BattleCommentary.h"

#include "ui/frame/Words.h"
#include "ui/link/BattleText.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkPage.h"

namespace lian {
namespace {

using News = BattleNews::Kind;

} // namespace

BattleCommentary::BattleCommentary(LinkPage &page, BattleController &game, Picture::Paint portrait)
    : QObject(&page)
    , m_page(page)
    , m_game(game)
    , m_portrait(std::move(portrait))
{
    bindItems();
    connect(&page, &LinkPage::rivalChosen, this, &BattleCommentary::choose);
    connect(&game, &BattleController::counted, &page, &LinkPage::showCount);
    connect(&game, &BattleController::happened, this, &BattleCommentary::noteNews);
    connect(&game, &BattleController::jumped, this, [this] { m_news = {}; });
}

void BattleCommentary::bindItems()
{
    for (const auto &[item, power] : {std::pair(command::hint, Power::Hint),
                                      {command::shuffle, Power::Shuffle},
                                      {command::bomb, Power::Bomb},
                                      {command::shield, Power::Shield}}) {
        Binding binding{.run = std::bind_front(&BattleController::use, &m_game, power),
                        .isEnabled = std::bind_front(&BattleController::canUse, &m_game, power),
                        .usesLeft = [this, held = power] { return m_game.own().held(held); }};
        if (power == Power::Bomb)
            binding.isOn = [this] { return m_game.isAiming(); };
        if (power == Power::Shield)
            binding.isOn = [this] { return m_game.own().isShielded; };
        m_page.bind(item, binding);
    }
    m_page.bind(command::attack,
                {.run = [this] { m_game.attack(); },
                 .isEnabled = [this] { return m_game.canAttack(); },
                 .usesLeft = [this] { return static_cast<int>(m_game.own().attacks.size()); }});
}

void BattleCommentary::choose(Seat rival)
{
    if (m_game.isWatching()) {
        m_game.watch(rival);
        return;
    }
    if (m_game.own().attacks.empty() || m_game.isOpenToAttack(rival)) {
        m_game.attack(rival);
        return;
    }
    const BattleMatch &battle = *m_game.battle();
    const QString why = battle.areAllies(m_game.seat(), rival) ? tr("%1 is on your team")
                        : battle.fighter(rival).outAt          ? tr("%1 is out")
                                                               : tr("%1 is safe for a few seconds");
    tell({.title = why.arg(m_game.nameOf(rival))});
    m_page.refreshIfShown();
}

void BattleCommentary::tell(Message news)
{
    m_news = std::move(news);
    m_pairsSinceNews = 0;
}

void BattleCommentary::noteNews(const Effects &effects)
{
    for (const Effect &effect : effects) {
        const auto *news = std::get_if<BattleNews>(&effect.what);
        const bool isOwn = effect.seat == m_game.seat();
        const bool isOwnAttack = news && isAttack(news->power) && news->kind != News::Earned
                                 && news->kind != News::Recovered && news->sender == m_game.seat();
        if (news && (isOwn || isOwnAttack)) {
            tell(wordsFor(effect.seat, *news));
        } else if (isOwn && ++m_pairsSinceNews == 2) {
            m_news = {};
        }
    }
}

Message BattleCommentary::amend(Message message) const
{
    const BattleMatch::Fighter &own = m_game.own();
    if (!m_game.battle())
        return message;
    if (m_game.status() == Status::Over)
        return podium();
    if (m_game.isWatching()) {
        return {Words::joined(
                    {m_game.nameOf(m_game.seat()), BattleText::teamOf(m_game, m_game.seat())}),
                tr("You are watching. Click another board to make it the large one.")};
    }
    if (own.outAt) {
        return {tr("You are out"),
                m_game.battle()->terms().hasTeams
                    ? tr("Your team plays on.")
                    : tr("The others play on. A player is out when their time bar is empty."),
                Card::Tone::Warning};
    }
    if (const auto &attack = own.incoming ? own.incoming : own.affliction) {
        const QString heading = own.incoming ? tr("%1 is sending you: %2") : tr("%1 hit you: %2");
        return {heading.arg(m_game.nameOf(attack->sender), BattleText::name(attack->power)),
                own.incoming && m_game.canUse(Power::Shield) ? tr("Raise your shield!")
                                                             : BattleText::explain(attack->power),
                Card::Tone::Warning};
    }
    if (m_game.isAiming())
        return {tr("Choose a target"), tr("The red tiles will go. Esc cancels."),
                Card::Tone::Accent};
    if (!message.title.isEmpty())
        return message;
    return m_news.title.isEmpty() ? tip() : m_news;
}

Message BattleCommentary::wordsFor(Seat seat, BattleNews what) const
{
    const QString power = BattleText::name(what.power);
    const bool isOwn = seat == m_game.seat();
    switch (what.kind) {
    case News::Earned:
        return {tr("The combo earns: %1").arg(power),
                isAttack(what.power) ? tr("Click a rival to send it, or its button for the leader.")
                                     : BattleText::explain(what.power),
                Card::Tone::Accent};
    case News::Shielded:
        return {tr("Your shield is up"), BattleText::explain(Power::Shield)};
    case News::Threatened:
    case News::Hit:
        if (isOwn)
            return {tr("%1 hit you: %2").arg(m_game.nameOf(what.sender), power),
                    BattleText::explain(what.power), Card::Tone::Warning};
        return {.title = tr("Sent to %1: %2").arg(m_game.nameOf(seat), power)};
    case News::Blocked:
        return {.title = isOwn
                             ? tr("Your shield stopped %1’s attack").arg(m_game.nameOf(what.sender))
                             : tr("%1’s shield stopped your attack").arg(m_game.nameOf(seat))};
    case News::Recovered:
    case News::Out:
        break;
    }
    return {};
}

Message BattleCommentary::tip() const
{
    if (!m_game.own().attacks.empty() && !m_game.canAttack())
        return {.text = tr("Your attack must wait: a rival who has just been hit is safe.")};
    if (m_game.score() > 0)
        return {};
    const BattleTerms &terms = m_game.battle()->terms();
    return {
        .title = m_game.secondsToGo() > 0 ? tr("Ready… %1").arg(m_game.secondsToGo()) : QString(),
        .text = QStringList{terms.hasTeams ? tr("The first to clear the board wins for their team.")
                                           : tr("Clear your board first."),
                            terms.hasTimeBars ? tr("Each pair refills your time bar.") : QString(),
                            terms.hasItems ? tr("Five quick pairs earn an item.") : QString()}
                    .join(u' ')
                    .simplified()};
}

Message BattleCommentary::podium() const
{
    const BattleMatch &battle = *m_game.battle();
    const bool hasWon = m_game.hasWon();
    Message message{
        .title =
            hasWon ? tr("You win!") : tr("%1 wins").arg(m_game.nameOf(battle.standings().front())),
        .finale = {{hasWon || m_game.isWatching() ? Finale::Mood::Won : Finale::Mood::Lost}}};
    if (battle.terms().hasTeams && m_game.isWatching())
        message.title = tr("%1’s team wins").arg(m_game.nameOf(battle.standings().front()));
    else if (battle.terms().hasTeams)
        message.title = hasWon ? tr("Your team wins!") : tr("The other team wins");

    QStringList lines;
    for (const Seat seat : battle.standings()) {
        const std::optional<int> picture = m_game.portraitOf(seat);
        const Picture::Paint rival = [picture](QPainter &painter, const QRectF &square) {
            paintPortrait(painter, square, *picture);
        };
        if (lines.size() < 3)
            message.finale->podium.push_back({m_game.nameOf(seat), picture ? rival : m_portrait});
        const int pairs = battle.race().state(seat).pairsLeft();
        lines << Words::joined({BattleText::placeOf(battle, seat), m_game.nameOf(seat),
                                BattleText::teamOf(m_game, seat),
                                battle.fighter(seat).outAt ? tr("Out")
                                : pairs == 0               ? tr("Cleared")
                                             : tr("%n pair(s) left", nullptr, pairs)});
    }
    message.text = lines.join(u'\n');
    return message;
}

} // namespace lian
