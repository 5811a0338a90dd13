#include "ui/link/BattleFlow.h"

#include "text/BattleMaps.h"
#include "ui/frame/Words.h"
#include "ui/link/BattleText.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkPage.h"

namespace lian {
namespace {

using News = BattleNews::Kind;

Staging stagingOf(const LocalBattle &game)
{
    if (!game.hasGame())
        return {};
    return {.title =
                Words::joined({Words::name(LinkStyle::Battle), BattleMaps::name(game.game().map)}),
            .faceSeed = game.game().seed,
            .showsClock = game.battle()->terms().hasTimeBars};
}

} // namespace

BattleFlow::BattleFlow(Router &router, LocalBattle &game, Settings &settings, Sounds &sounds,
                       const Environment &environment, Picture::Paint portrait)
    : GameFlow(router, new LinkPage(
                           router, game, [&game] { return stagingOf(game); }, settings, sounds))
    , m_game(game)
    , m_settings(settings)
    , m_environment(environment)
    , m_portrait(std::move(portrait))
{
    auto *page = static_cast<LinkPage *>(&m_page);
    bindItems();
    page->bindResign([&game] { game.retire(); },
                     [&game] { return game.status() != Status::Over && !game.own().outAt; });
    page->bind(command::restart, {[this] { startAnew(); }});
    connect(page, &LinkPage::rivalChosen, this, &BattleFlow::attack);
    connect(&game, &LocalBattle::counted, page, &LinkPage::showCount);
    const auto followGentleMode = [this, page] {
        if (m_settings->gentle && page->isVisible())
            m_game.makeGentle();
    };
    connect(&settings, &Settings::changed, this, followGentleMode);
    connect(&router, &Router::pageShown, this, followGentleMode);
    connect(&game, &LocalBattle::happened, this, &BattleFlow::noteNews);
    connect(&game, &LocalBattle::started, this, [this, page] {
        m_news = {};
        m_router.showPage(*page);
        page->refreshIfShown();
        page->showDeal();
    });
}

void BattleFlow::bindItems()
{
    for (const auto &[item, power] : {std::pair(command::hint, Power::Hint),
                                      {command::shuffle, Power::Shuffle},
                                      {command::bomb, Power::Bomb},
                                      {command::shield, Power::Shield}}) {
        Binding binding{.run = std::bind_front(&LocalBattle::use, &m_game, power),
                        .isEnabled = std::bind_front(&LocalBattle::canUse, &m_game, power),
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

QString BattleFlow::summary() const
{
    if (!isInProgress())
        return Words::joined(
            {Words::name(LinkStyle::Battle), BattleText::name(m_settings->link.battle.strength)});
    return Words::joined(
        {stagingOf(m_game).title, tr("%n pair(s) left", nullptr, m_game.state().pairsLeft())});
}

void BattleFlow::startWithLastOptions()
{
    m_game.start(m_settings->link.battle, m_settings->gentle, m_environment.newSeed());
}

void BattleFlow::attack(Seat rival)
{
    const BattleMatch &battle = *m_game.battle();
    if (m_game.own().attacks.empty()
        || battle.canAttack(m_game.seat(), rival, m_game.game().time)) {
        m_game.attack(rival);
        return;
    }
    const QString why = battle.areAllies(m_game.seat(), rival) ? tr("%1 is on your team")
                        : battle.fighter(rival).outAt          ? tr("%1 is out")
                                                               : tr("%1 is safe for a few seconds");
    tell({.title = why.arg(m_game.nameOf(rival))});
    m_page.refreshIfShown();
}

void BattleFlow::tell(Message news)
{
    m_news = std::move(news);
    m_pairsSinceNews = 0;
}

void BattleFlow::noteNews(const Effects &effects)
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

Message BattleFlow::amend(Message message)
{
    const BattleMatch::Fighter &own = m_game.own();
    if (status() == Status::Over)
        return podium();
    if (own.outAt) {
        return {tr("You are out"),
                m_game.game().terms.hasTeams ? tr("Your team plays on.") : QString(),
                Card::Tone::Warning,
                {{tr("See the Result"), [this] { m_game.skipToTheEnd(); }}}};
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

Message BattleFlow::wordsFor(Seat seat, BattleNews what) const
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

Message BattleFlow::tip() const
{
    if (!m_game.own().attacks.empty() && !m_game.canAttack())
        return {.text = tr("Your attack must wait: a rival who has just been hit is safe.")};
    if (m_game.game().holdsWork())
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

Message BattleFlow::podium() const
{
    const BattleMatch &battle = *m_game.battle();
    const bool hasWon = m_game.hasWon();
    Message message{.title = hasWon ? tr("You win!")
                                    : tr("%1 wins").arg(m_game.nameOf(battle.standings().front())),
                    .choices = {{tr("Rematch"), m_router.runnerOf(command::restart)},
                                {tr("Other Rivals…"), m_router.runnerOf(command::newBattle)}},
                    .finale = {{hasWon ? Finale::Mood::Won : Finale::Mood::Lost}}};
    if (battle.terms().hasTeams)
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
                                seat != m_game.seat() && battle.areAllies(seat, m_game.seat())
                                    ? tr("Your team")
                                    : QString(),
                                battle.fighter(seat).outAt ? tr("Out")
                                : pairs == 0               ? tr("Cleared")
                                             : tr("%n pair(s) left", nullptr, pairs)});
    }
    message.text = lines.join(u'\n');
    return message;
}

} // namespace lian
