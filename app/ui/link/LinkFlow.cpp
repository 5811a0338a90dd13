#include "ui/link/LinkFlow.h"

#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/link/Commands.h"
#include "ui/link/GameCodeDialog.h"
#include "ui/link/LinkMessages.h"
#include "ui/link/LinkPage.h"
#include "ui/link/LinkResults.h"
#include "ui/link/LinkTitles.h"
#include "ui/link/NewLinkDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWindow>

namespace lian {

namespace {

Staging stagingOf(const LocalLink &game)
{
    const LinkRecipe &recipe = game.game().recipe;
    const bool isJourney = recipe.mode == LinkMode::Journey;
    const bool isUsersOwn = recipe.mode == LinkMode::File || recipe.mode == LinkMode::Trial;
    return {.title = game.hasGame() ? LinkTitles::title(recipe) : QString(),
            .detail = LinkTitles::variations(recipe.layout.shift, recipe.layout.edge),
            .scenery = isJourney    ? std::optional(sceneryOfLevel(recipe.level))
                       : recipe.run ? std::optional(static_cast<Scenery>(
                                          recipe.run->cleared % link::Marathon::boardsPerLap))
                                    : std::nullopt,
            .faceSeed = isUsersOwn || !game.hasGame() ? std::nullopt : std::optional(recipe.seed),
            .par = game.par(),
            .showsClock = !recipe.isGentle && game.match().isSolo(),
            .helpCostsStar = isJourney && !game.game().isAssisted,
            .hasLives = game.isMarathon(),
            .isAtOneScreen = true};
}

QString summaryOf(const SavedLink &saved)
{
    const link::GameState state = saved.replay().stateAt(saved.current);
    return Words::joined(
        {LinkTitles::title(saved.game.recipe),
         state.isWon() ? QString() : LinkText::task(state.goal(), state.goalLeft())});
}

LinkTrack trackOf(LinkStyle style)
{
    return style == LinkStyle::Marathon ? LinkTrack::Marathon : LinkTrack::Classic;
}

} // namespace

LinkFlow::LinkFlow(Router &router, LinkSession &session, std::function<GameFlow &()> battle,
                   ScoreBook &scores, Settings &settings, Sounds &sounds,
                   const Environment &environment)
    : GameFlow(router,
               new LinkPage(
                   router, session.controller(),
                   [&game = session.controller()] { return stagingOf(game); }, settings, sounds))
    , m_session(session)
    , m_battle(std::move(battle))
    , m_game(session.controller())
    , m_scores(scores)
    , m_settings(settings)
    , m_environment(environment)
{
    bindEntries();
    bindPageCommands();
    connect(&scores, &ScoreBook::changed, &m_page, &Page::refreshIfShown);
    connect(&settings, &Settings::changed, this, &LinkFlow::applyGentleMode);
    connect(&m_game, &LocalLink::started, this, [this] {
        m_isResultCopied = false;
        m_router.showPage(m_page);
        applyGentleMode();
        if (!std::exchange(m_isLaunching, false))
            static_cast<LinkPage &>(m_page).showDeal();
    });
    connect(&m_game, &LocalLink::dealFailed, this, [this](const link::DealError &error) {
        emit m_router.trouble(LinkText::describe(error));
    });
}

void LinkFlow::bindEntries()
{
    m_router.bindEntry(command::playLink, [this] { play(); });
    m_router.bindEntry(command::newLink, [this] { chooseNewGame(); });
    m_router.bindEntry(command::enterCode, [this] { askForCode(); });
    m_router.bindEntry(command::linkForTwo, [this] {
        LinkOptions options = m_settings->link;
        options.company = Company::TwoByTurns;
        playAfterAsking(classicRecipe(options, newSeed()),
                        [](const LinkRecipe &other) { return other.mode == LinkMode::Turns; });
    });
    m_router.bindEntry(command::daily,
                       [this] { m_router.open(PlayDaily{m_environment.dateTime().date()}); });
    m_router.handle<PlayDaily>([this](PlayDaily request) {
        playAfterAsking(LinkRecipe::daily(request.date),
                        [=](const LinkRecipe &other) { return other.date == request.date; });
    });
    m_router.handle<PlayLevel>([this](PlayLevel request) {
        playAfterAsking(LinkRecipe::journey(request.level, newSeed()),
                        [=](const LinkRecipe &other) { return other.level == request.level; });
    });
    m_router.handle<PlayLayout>([this](const PlayLayout &request) {
        const LinkRecipe recipe{request.mode, request.layout, newSeed()};
        const SavedLink *other = m_session.gameInProgress(recipe.track());
        // One trial replaces another unasked, as an author tries a level many times.
        if (recipe.mode == LinkMode::Trial && other && other->game.recipe.mode == LinkMode::Trial)
            start(recipe);
        else
            playAfterAsking(recipe);
    });
}

void LinkFlow::bindPageCommands()
{
    const auto call = [this](auto member) { return std::bind_front(member, &m_game); };
    const auto left = [this](link::Item item) {
        return [this, item] { return m_game.state().items()[item]; };
    };
    const LinkRecipe &recipe = m_game.game().recipe;

    m_page.bind(
        command::restart,
        {[=, this, &recipe] { replaceAfterAsking(recipe.track(), call(&LocalLink::restart)); },
         [this] { return m_game.hasGame() && !m_game.isMarathon(); }});
    m_page.bind(command::copyCode,
                {.run = [&recipe] { QGuiApplication::clipboard()->setText(recipe.code); },
                 .isEnabled = [&recipe] { return !recipe.code.isEmpty(); },
                 .object = [&recipe] { return recipe.code; }});
    m_page.bindUndo(m_game);
    m_page.bind(command::hint, {.run = call(&LocalLink::requestHint),
                                .isEnabled = call(&LocalLink::canHint),
                                .usesLeft = left(link::Item::Hint)});
    m_page.bind(command::shuffle, {.run = call(&LocalLink::shuffle),
                                   .isEnabled = call(&LocalLink::canShuffle),
                                   .usesLeft = left(link::Item::Shuffle)});
    m_page.bind(command::bomb, {.run = call(&LocalLink::toggleBomb),
                                .isEnabled = call(&LocalLink::canBomb),
                                .isOn = call(&LocalLink::isAiming),
                                .usesLeft = left(link::Item::Bomb)});
    m_page.bind(
        command::showSolution,
        {.run = call(&LocalLink::toggleSolution),
         .isEnabled = call(&LocalLink::canShowSolution),
         .isOn = [this] { return status() == Status::Playing && m_game.isShowingSolution(); }});
}

const SavedLink *LinkFlow::gameToContinue() const
{
    if (m_settings->link.style == LinkStyle::Marathon)
        return m_session.gameInProgress(LinkTrack::Marathon);
    for (const LinkTrack track :
         {LinkTrack::Classic, m_game.game().recipe.track(), LinkTrack::Journey, LinkTrack::Daily}) {
        if (const SavedLink *saved = m_session.gameInProgress(track);
            saved && track != LinkTrack::Marathon)
            return saved;
    }
    return nullptr;
}

bool LinkFlow::isInProgress() const
{
    return wantsBattle() ? m_battle().isInProgress() : gameToContinue() != nullptr;
}

QString LinkFlow::summary() const
{
    if (wantsBattle())
        return m_battle().summary();
    if (const SavedLink *saved = gameToContinue())
        return summaryOf(*saved);
    const LinkRecipe recipe = recipeFor(m_settings->link, 0);
    return recipe.mode != LinkMode::Turns ? LinkTitles::ranking(recipe.rankingKey())
                                          : LinkTitles::title(recipe);
}

void LinkFlow::play()
{
    if (wantsBattle()) {
        m_battle().play();
        return;
    }
    if (const SavedLink *saved = gameToContinue()) {
        takeUp(saved->game.recipe.track());
        return;
    }
    startWithLastOptions();
    if (m_isLaunching) // Or the start page would be painted first.
        m_router.showPage(m_page);
}

Message LinkFlow::amend(Message message)
{
    if (!m_game.hasGame())
        return {.text = tr("Dealing…")};
    if (status() != Status::Over)
        return LinkMessages{m_router, m_game, !m_settings->knowsLink, std::move(message)}.current();

    const QDate today = m_environment.dateTime().date();
    const auto dealAnew = [this] {
        const LinkRecipe &recipe = m_game.game().recipe;
        if (!recipe.run)
            start(recipe.withSeed(newSeed()));
        else
            start(LinkRecipe::marathon(m_game.state().isWon()
                                           ? m_game.runAfterThisBoard()
                                           : link::Marathon::begin(recipe.run->difficulty),
                                       newSeed()));
    };
    const auto copy = [this, today] {
        QGuiApplication::clipboard()->setText(LinkTitles::dailyReport(
            m_scores.highScores(), m_game.game().recipe.date, today, m_settings->gentle));
        m_isResultCopied = true;
        m_page.refreshIfShown();
    };
    const Choice copyResult{m_isResultCopied ? tr("Copied") : tr("Copy Result"), copy};
    return LinkResults{m_router, m_session, m_scores, m_settings, today, dealAnew, copyResult}.card(
        std::move(message));
}

void LinkFlow::chooseNewGame()
{
    auto *dialog =
        new NewLinkDialog(m_settings->link, m_settings->gentle,
                          std::bind_front(&LinkFlow::unfinished, this), m_router.window());
    connect(dialog, &NewLinkDialog::continued, this, &LinkFlow::resume);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.set(&Preferences::link, dialog->options());
        if (wantsBattle())
            m_battle().startAnew();
        else
            replaceAfterAsking(trackOf(m_settings->link.style), [this] { startWithLastOptions(); });
    });
    dialog->open();
}

QString LinkFlow::unfinished(LinkStyle style) const
{
    if (style == LinkStyle::Battle)
        return m_battle().isInProgress() ? m_battle().summary() : QString();
    const SavedLink *saved = m_session.gameInProgress(trackOf(style));
    return saved ? summaryOf(*saved) : QString();
}

void LinkFlow::resume(LinkStyle style)
{
    LinkOptions options = m_settings->link;
    options.style = style;
    m_settings.set(&Preferences::link, options);
    play();
}

void LinkFlow::askForCode()
{
    auto *dialog = new GameCodeDialog(m_router.window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { playAfterAsking(dialog->recipe()); });
    dialog->open();
}

LinkRecipe LinkFlow::classicRecipe(const LinkOptions &options, std::uint64_t seed) const
{
    LinkRecipe recipe =
        LinkRecipe::classic(m_settings->gentle ? options.gentleSetup() : options.setup(), seed);
    if (options.company == Company::TwoByTurns)
        recipe.mode = LinkMode::Turns;
    return recipe;
}

LinkRecipe LinkFlow::recipeFor(const LinkOptions &options, std::uint64_t seed) const
{
    return options.style == LinkStyle::Marathon
               ? LinkRecipe::marathon(link::Marathon::begin(options.marathon), seed)
               : classicRecipe(options, seed);
}

void LinkFlow::startWithLastOptions()
{
    start(recipeFor(m_settings->link, newSeed()));
}

void LinkFlow::start(LinkRecipe recipe)
{
    recipe.isGentle = m_settings->gentle;
    const QWindow *window = m_router.window()->windowHandle();
    m_isLaunching = !window || !window->isExposed();
    m_game.start(recipe);
}

void LinkFlow::takeUp(LinkTrack track)
{
    m_session.takeUp(track);
    m_isResultCopied = false;
    m_router.showPage(m_page);
    applyGentleMode();
    setPaused(!m_page.isVisible());
}

/// Only to the game in view, so that trying the switch takes the clock from no other.
void LinkFlow::applyGentleMode()
{
    if (m_settings->gentle && m_page.isVisible())
        m_game.makeGentle();
}

void LinkFlow::playAfterAsking(const LinkRecipe &recipe,
                               const std::function<bool(const LinkRecipe &)> &isSame)
{
    const SavedLink *other = m_session.gameInProgress(recipe.track());
    if (other && isSame && isSame(other->game.recipe))
        takeUp(recipe.track());
    else
        replaceAfterAsking(recipe.track(), [this, recipe] { start(recipe); });
}

void LinkFlow::replaceAfterAsking(LinkTrack track, std::function<void()> replace)
{
    if (const SavedLink *other = m_session.gameInProgress(track))
        askToDiscard(summaryOf(*other), std::move(replace));
    else
        replace();
}

/// Short enough for the shortest game codes.
std::uint64_t LinkFlow::newSeed() const
{
    return m_environment.newSeed() % link::shortSeedCount;
}

} // namespace lian
