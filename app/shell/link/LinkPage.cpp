#include "shell/link/LinkPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/link/GameCodeDialog.h"
#include "shell/link/LinkMessages.h"
#include "shell/link/LinkTitles.h"
#include "shell/link/NewLinkDialog.h"
#include "shell/link/ScoreCard.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/Table.h"
#include "text/LinkText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace lian {

using Activity = LinkController::Activity;

LinkPage::LinkPage(Services &services)
    : GamePage(services)
    , m_game(services.link.controller())
    , m_display(services)
    , m_view(m_display.view())
    , m_heading(new HeadingCard)
    , m_score(new ScoreCard(m_game))
    , m_best(new Table)
{
    layOut(m_view, {m_heading, m_score}, m_best->onCard());
    bindCommands();
    showEvents();

    connect(m_view, &GridView::cellActivated, this, [this](Point cell) {
        m_wasRefused = false;
        m_game.activate(cell);
    });
    connect(m_view, &GridView::cellInspected, &m_game, &LinkController::showTwins);
    connect(m_view, &GridView::veilActivated, this, [this] { setPaused(false); });
    connect(&m_game, &LinkController::changed, this, &LinkPage::refreshIfShown);
    connect(&m_game, &LinkController::started, this, &Page::raised);
    connect(&m_game, &LinkController::dealFailed, this,
            [this](const link::DealError &error) { emit trouble(LinkText::describe(error)); });
    connect(&m_game, &LinkController::clockChanged, this, [this, &services] {
        m_score->refreshClock();
        if (m_game.game().isTimed() && status() == Status::Playing)
            m_lowTime.check(m_game.timeLeft(), services.sounds, this);
    });
}

void LinkPage::bindCommands()
{
    const auto copyCode = [this] {
        QGuiApplication::clipboard()->setText(m_game.game().recipe.code);
    };
    bind(Command::New, {[this] { chooseNewGame(); }});
    bind(Command::Restart, {[this] { afterAsking([this] { m_game.restart(); }); },
                            [this] { return m_game.hasGame(); }});
    bind(Command::CopyCode, {copyCode, [this] { return !m_game.game().recipe.code.isEmpty(); }});
    bind(Command::Undo, {[this] { m_game.undo(); }, [this] { return m_game.canUndo(); }});
    bind(Command::Redo, {[this] { m_game.redo(); }, [this] { return m_game.canRedo(); }});
    bind(Command::Hint, {.run = [this] { m_game.requestHint(); },
                         .isEnabled = [this] { return m_game.canHint(); },
                         .usesLeft = [this] { return m_game.state().items().hints; }});
    bind(Command::Shuffle, {.run = [this] { m_game.shuffle(); },
                            .isEnabled = [this] { return m_game.canShuffle(); },
                            .usesLeft = [this] { return m_game.state().items().shuffles; }});
    bind(Command::Bomb, {.run = [this] { m_game.toggleBomb(); },
                         .isEnabled = [this] { return m_game.canBomb(); },
                         .isOn = [this] { return m_game.activity() == Activity::AimingBomb; },
                         .usesLeft = [this] { return m_game.state().items().bombs; }});
    bind(Command::ShowSolution, {.run = [this] { m_game.toggleSolution(); },
                                 .isEnabled = [this] { return m_game.canShowSolution(); },
                                 .isOn =
                                     [this] {
                                         return status() == Status::Playing
                                                && m_game.activity() == Activity::ShowingSolution;
                                     }});
}

/// Turns what happens in the game into pictures, sounds and speech.
void LinkPage::showEvents()
{
    Sounds &sounds = services().sounds;
    connect(&m_game, &LinkController::jumped, m_view, &LinkView::settle);
    connect(&m_game, &LinkController::selected, this, [this] { m_display.showSelection(); });
    connect(&m_game, &LinkController::shuffled, this, [this] { m_display.showShuffle(); });
    connect(&m_game, &LinkController::refused, this, [this](link::Move move) {
        m_wasRefused = true;
        m_display.showRefusal(move);
        refreshIfShown();
    });
    connect(&m_game, &LinkController::removed, this, [this](const Removal &removal) {
        m_display.showRemoval(removal, m_game.state().pairsLeft());
    });
    connect(&m_game, &LinkController::hinted, this, [this, &sounds] {
        sounds.play(Sound::Item);
        m_view->setCurrentCell(m_game.hint()->first);
    });
    connect(&m_game, &LinkController::won, this, [this, &sounds] {
        m_view->showVictory();
        sounds.play(Sound::Win);
        services().settings.set(&Preferences::knowsLink, true);
    });
    connect(&m_game, &LinkController::timedOut, this, [&sounds] { sounds.play(Sound::Loss); });
}

QString LinkPage::title() const
{
    return Words::joined({Words::name(GameKind::Link),
                          m_game.hasGame() ? LinkTitles::title(m_game.game().recipe) : QString(),
                          status() == Status::Paused ? tr("Paused") : QString()});
}

std::vector<std::vector<Command>> LinkPage::tools() const
{
    using enum Command;
    return {{New, Restart, Pause}, {Undo, Redo}, {Hint, Shuffle, Bomb, ShowSolution}};
}

QString LinkPage::summary() const
{
    if (isInProgress()) {
        return Words::joined({LinkTitles::title(m_game.game().recipe),
                              tr("%n pair(s) left", nullptr, m_game.state().pairsLeft())});
    }
    return LinkTitles::ranking(
        LinkRecipe::classic(services().settings->link.setup(), 0).rankingKey());
}

void LinkPage::chooseNewGame()
{
    auto *dialog = new NewLinkDialog(services().settings->link, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        services().settings.set(&Preferences::link, dialog->options());
        afterAsking([this] { startWithLastOptions(); });
    });
    dialog->open();
}

void LinkPage::askForCode()
{
    auto *dialog = new GameCodeDialog(window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startAfterAsking(dialog->recipe()); });
    dialog->open();
}

void LinkPage::playLevel(int level)
{
    if (isInProgress() && m_game.game().recipe.level == level)
        play();
    else
        startAfterAsking(LinkRecipe::journey(level, newSeed()));
}

void LinkPage::playDaily()
{
    const QDate today = QDate::currentDate();
    if (isInProgress() && m_game.game().recipe.date == today)
        play();
    else
        startAfterAsking(LinkRecipe::daily(today));
}

void LinkPage::playLayout(const link::Layout &layout, LinkMode mode)
{
    const LinkRecipe recipe{mode, layout, newSeed()};
    // One trial gives way to the next without a question, or editing would be nothing else.
    if (mode == LinkMode::Trial && m_game.game().recipe.mode == LinkMode::Trial)
        m_game.start(recipe);
    else
        startAfterAsking(recipe);
}

void LinkPage::startWithLastOptions()
{
    m_game.start(LinkRecipe::classic(services().settings->link.setup(), newSeed()));
}

void LinkPage::startAfterAsking(const LinkRecipe &recipe)
{
    afterAsking([this, recipe] { m_game.start(recipe); });
}

/// Short enough for the shortest game codes.
std::uint64_t LinkPage::newSeed() const
{
    return services().environment.newSeed() % link::shortSeedCount;
}

void LinkPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && status() == Status::Playing)
        m_game.dismiss();
    else
        GamePage::keyPressEvent(event);
}

void LinkPage::refresh()
{
    const LinkRecipe &recipe = m_game.game().recipe;
    const QString variations = LinkTitles::variations(recipe.layout.shift, recipe.layout.edge);
    const QString code = recipe.code.isEmpty() ? QString() : tr("Game code %1").arg(recipe.code);
    m_heading->setTexts(m_game.hasGame() ? LinkTitles::title(recipe) : QString(),
                        (variations + u'\n' + code).trimmed());
    m_score->refresh(services().settings->winnableSign);
    refreshBoard();
    refreshBestResults();

    m_wasRefused = m_wasRefused && m_game.selection();
    const LinkMessages messages{
        .game = m_game,
        .records = services().records.records(),
        .isFirstGame = !services().settings->knowsLink,
        .wasRefused = m_wasRefused,
        .playAgain = [this] { m_game.start(m_game.game().recipe.withSeed(newSeed())); },
        .playLevel = [this](int level) { playLevel(level); },
        .request = [this](Command command) { emit requested(command); },
    };
    setMessage(status() == Status::Paused ? pausedMessage() : messages.current());
}

void LinkPage::refreshBoard()
{
    LinkMarks marks{.selected = m_game.selection(), .twins = m_game.twins()};
    if (const std::optional<link::Move> hint = m_game.hint())
        marks.hinted = {hint->first, hint->second};
    const link::LinkBoard &board = m_game.state().board();
    m_display.show(board.cells(), board.edge(), marks);
    m_view->setVeiled(status() == Status::Paused);
    m_view->setAiming(m_game.activity() == Activity::AimingBomb);
}

void LinkPage::refreshBestResults()
{
    QList<QStringList> rows;
    const QString key = m_game.game().recipe.rankingKey();
    for (const LinkResult &result : services().records.records().linkResults.value(key)) {
        rows.append({QString::number(result.score), clockText(result.time),
                     result.isAssisted ? tr("assisted") : QString()});
    }
    m_best->setAccessibleName(tr("Best scores"));
    m_best->setHeaderLabels({tr("Best"), tr("Time"), QString()});
    m_best->setEmptyText(tr("Clear the board to set a record."));
    m_best->setRows(rows);
}

} // namespace lian
