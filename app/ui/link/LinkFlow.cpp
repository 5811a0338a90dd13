#include "ui/link/LinkFlow.h"

#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/link/Commands.h"
#include "ui/link/GameCodeDialog.h"
#include "ui/link/LinkMessages.h"
#include "ui/link/LinkPage.h"
#include "ui/link/LinkTitles.h"
#include "ui/link/NewLinkDialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lian {
namespace {

LinkPage::Heading headingOf(const LocalLink &game)
{
    const LinkRecipe &recipe = game.game().recipe;
    const QString code =
        recipe.code.isEmpty() ? QString() : LinkFlow::tr("Game code %1").arg(recipe.code);
    return {
        game.hasGame() ? LinkTitles::title(recipe) : QString(),
        (LinkTitles::variations(recipe.layout.shift, recipe.layout.edge) + u'\n' + code).trimmed(),
        recipe.rankingKey()};
}

} // namespace

LinkFlow::LinkFlow(Router &router, LocalLink &game, const ScoreBook &scores, Settings &settings,
                   Sounds &sounds, const Environment &environment)
    : GameFlow(router,
               new LinkPage(
                   router, game, [&game] { return headingOf(game); }, scores, settings, sounds))
    , m_game(game)
    , m_scores(scores)
    , m_settings(settings)
    , m_environment(environment)
{
    bindEntries();
    bindPageCommands();
    connect(&game, &LocalLink::started, this, [this] { m_router.showPage(m_page); });
    connect(&game, &LocalLink::dealFailed, this, [this](const link::DealError &error) {
        emit m_router.trouble(LinkText::describe(error));
    });
}

void LinkFlow::bindEntries()
{
    const LinkRecipe &current = m_game.game().recipe;
    m_router.bindEntry(command::playLink, [this] { play(); });
    m_router.bindEntry(command::newLink, [this] { chooseNewGame(); });
    m_router.bindEntry(command::enterCode, [this] { askForCode(); });
    m_router.bindEntry(command::daily, [this, &current] {
        const QDate today = m_environment.dateTime().date();
        playAfterAsking(LinkRecipe::daily(today), current.date == today);
    });
    m_router.handle<PlayLevel>([this, &current](PlayLevel request) {
        playAfterAsking(LinkRecipe::journey(request.level, newSeed()),
                        current.level == request.level);
    });
    m_router.handle<PlayLayout>([this, &current](const PlayLayout &request) {
        const LinkRecipe recipe{request.mode, request.layout, newSeed()};
        // One trial replaces another without asking, as the editor starts them so often.
        if (recipe.mode == LinkMode::Trial && current.mode == LinkMode::Trial)
            m_game.start(recipe);
        else
            playAfterAsking(recipe);
    });
}

void LinkFlow::bindPageCommands()
{
    const auto call = [this](auto member) { return std::bind_front(member, &m_game); };
    const auto left = [this](int link::Items::*item) {
        return [this, item] { return m_game.state().items().*item; };
    };
    const QString &code = m_game.game().recipe.code;
    m_page.bind(command::restart,
                {[=, this] { afterAsking(call(&LocalLink::restart)); }, call(&LocalLink::hasGame)});
    m_page.bind(command::copyCode, {[&code] { QGuiApplication::clipboard()->setText(code); },
                                    [&code] { return !code.isEmpty(); }});
    m_page.bindUndo(m_game);
    m_page.bind(command::hint, {.run = call(&LocalLink::requestHint),
                                .isEnabled = call(&LocalLink::canHint),
                                .usesLeft = left(&link::Items::hints)});
    m_page.bind(command::shuffle, {.run = call(&LocalLink::shuffle),
                                   .isEnabled = call(&LocalLink::canShuffle),
                                   .usesLeft = left(&link::Items::shuffles)});
    m_page.bind(command::bomb, {.run = call(&LocalLink::toggleBomb),
                                .isEnabled = call(&LocalLink::canBomb),
                                .isOn = call(&LocalLink::isAiming),
                                .usesLeft = left(&link::Items::bombs)});
    m_page.bind(
        command::showSolution,
        {.run = call(&LocalLink::toggleSolution),
         .isEnabled = call(&LocalLink::canShowSolution),
         .isOn = [this] { return status() == Status::Playing && m_game.isShowingSolution(); }});
}

QString LinkFlow::summary() const
{
    if (isInProgress()) {
        return Words::joined({LinkTitles::title(m_game.game().recipe),
                              tr("%n pair(s) left", nullptr, m_game.state().pairsLeft())});
    }
    return LinkTitles::ranking(LinkRecipe::classic(m_settings->link.setup(), 0).rankingKey());
}

Message LinkFlow::amend(Message message)
{
    const auto playAgain = [this] { m_game.start(m_game.game().recipe.withSeed(newSeed())); };
    return LinkMessages{
        m_router,          m_game, m_scores.highScores(), !m_settings->knowsLink, playAgain,
        std::move(message)}
        .current();
}

void LinkFlow::chooseNewGame()
{
    auto *dialog = new NewLinkDialog(m_settings->link, m_router.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.set(&Preferences::link, dialog->options());
        afterAsking([this] { startWithLastOptions(); });
    });
    dialog->open();
}

void LinkFlow::askForCode()
{
    auto *dialog = new GameCodeDialog(m_router.window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { playAfterAsking(dialog->recipe()); });
    dialog->open();
}

void LinkFlow::startWithLastOptions()
{
    m_game.start(LinkRecipe::classic(m_settings->link.setup(), newSeed()));
}

void LinkFlow::playAfterAsking(const LinkRecipe &recipe, bool isSame)
{
    if (isSame && isInProgress())
        play();
    else
        afterAsking([this, recipe] { m_game.start(recipe); });
}

/// Short enough for the shortest game codes.
std::uint64_t LinkFlow::newSeed() const
{
    return m_environment.newSeed() % link::shortSeedCount;
}

} // namespace lian
