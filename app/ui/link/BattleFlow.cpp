#include "ui/link/BattleFlow.h"

#include "text/BattleMaps.h"
#include "ui/frame/Words.h"
#include "ui/link/BattleCommentary.h"
#include "ui/link/BattleText.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkPage.h"

namespace lian {
namespace {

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
    , m_commentary(
          *new BattleCommentary(static_cast<LinkPage &>(m_page), game, std::move(portrait)))
{
    auto *page = static_cast<LinkPage *>(&m_page);
    page->bindResign([&game] { game.retire(); },
                     [&game] { return game.status() != Status::Over && !game.own().outAt; });
    page->bind(command::restart, {[this] { startAnew(); }});
    const auto followGentleMode = [this, page] {
        if (m_settings->gentle && page->isVisible())
            m_game.makeGentle();
    };
    connect(&settings, &Settings::changed, this, followGentleMode);
    connect(&router, &Router::pageShown, this, followGentleMode);
    connect(&game, &LocalBattle::started, this, [this, page] {
        m_router.showPage(*page);
        page->refreshIfShown();
        page->showDeal();
    });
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

Message BattleFlow::amend(Message message)
{
    message = m_commentary.amend(std::move(message));
    if (status() == Status::Over) {
        message.choices = {{tr("Rematch"), m_router.runnerOf(command::restart)},
                           {tr("Other Rivals…"), m_router.runnerOf(command::newLink)}};
    } else if (m_game.own().outAt) {
        message.choices = {{tr("See the Result"), [this] { m_game.skipToTheEnd(); }}};
    }
    return message;
}

} // namespace lian
