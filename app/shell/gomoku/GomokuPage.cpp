#include "shell/gomoku/GomokuPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/gomoku/NewGomokuDialog.h"
#include "shell/study/Exports.h"
#include "study/SavableRecord.h"

using namespace lian::gomoku;

namespace lian {

GomokuPage::GomokuPage(Services &services)
    : GamePage(services)
    , m_game(services.gomoku.controller())
    , m_panel(services, m_game)
    , m_saving(this)
{
    layOut(m_panel.view(), m_panel.cards(), m_panel.moveList());
    bindCommands();

    connect(m_panel.view(), &GridView::veilActivated, this, [this] { setPaused(false); });
    connect(&m_panel, &GomokuPanel::changed, this, &GomokuPage::refreshIfShown);
    connect(&m_game, &GomokuController::clocksChanged, this, &GomokuPage::refreshClocks);
    connect(&m_game, &GomokuController::played, this, [this, &services] {
        if (m_game.state().isOver())
            services.archive.add(m_panel.archived(), m_game.game().seed);
    });
}

void GomokuPage::bindCommands()
{
    const auto hasMoves = [this] { return !m_game.state().moves().empty(); };
    const auto resign = [this] { confirmResignation([this] { m_game.resign(); }); };
    bind(Command::New, {[this] { chooseNewGame(); }});
    bind(Command::Restart,
         {[this] { afterAsking([this] { restart(); }); },
          [this] { return m_game.game().tree.size() > m_game.game().givenMoves + 1; }});
    bind(Command::Undo, {.run = [this] { m_game.takeBack(); },
                         .isEnabled = [this] { return m_game.canTakeBack(); },
                         .usesLeft = [this] { return m_game.takeBacksLeft(); },
                         //: Gomoku has a word of its own for taking a move back.
                         .text = [] { return tr("&Undo"); }});
    bind(Command::Redo, {[this] { m_game.redo(); }, [this] { return m_game.canRedo(); }});
    bind(Command::Hint, {[this] { m_game.requestHint(); }, [this] { return m_game.canHint(); }});
    bind(Command::Pass, {[this] { m_game.submit(Pass{}); },
                         [this] { return m_game.awaitsInput() && m_game.state().canPass(); }});
    bind(Command::Resign, {resign, [this] { return m_game.canResign(); }});
    bind(Command::Review, {[this] { emit reviewRequested(m_panel.archived()); },
                           [this] { return status() == Status::Over; }});
    const auto record = [this] { return savableRecord(m_panel.archived().record); };
    const auto diagram = [this] {
        return savableDiagram(m_game.state(), services().settings->boardSkin);
    };
    for (const Command save : {Command::Save, Command::SaveAs})
        bind(save, {[this, record] { m_saving.saveAs(record); }, hasMoves});
    bind(Command::CopyMoves, {[this] { copyMoves(m_game.state()); }, hasMoves});
    bind(Command::ExportDiagram, {[this, diagram] { m_saving.saveAs(diagram); }, hasMoves});
}

QString GomokuPage::title() const
{
    return Words::joined(
        {Words::name(GameKind::Gomoku),
         status() == Status::Paused ? tr("Paused") : GomokuText::standing(m_game.state())});
}

std::vector<std::vector<Command>> GomokuPage::tools() const
{
    using enum Command;
    std::vector<Command> moves{Undo, Redo, Hint, Pass, Resign};
    if (m_game.options().rules.rule != Rule::Renju)
        std::erase(moves, Pass);
    return {{New, Restart, Pause}, moves};
}

QString GomokuPage::summary() const
{
    const GomokuOptions &options = isInProgress() ? m_game.options() : services().settings->gomoku;
    const auto &[first, second] = options.players;
    const PlayerSpec &opponent = first.isPerson() ? second : first;
    const auto moves = static_cast<int>(m_game.state().moves().size());
    return Words::joined({Words::name(options.rules.rule),
                          opponent.isPerson() ? tr("Two players") : Words::name(opponent),
                          isInProgress() ? tr("%n move(s)", nullptr, moves) : QString()});
}

void GomokuPage::chooseNewGame()
{
    auto *dialog = new NewGomokuDialog(services().settings, services().records.records(), window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startAndRemember(dialog->options()); });
    dialog->open();
}

void GomokuPage::startTwoPlayers()
{
    GomokuOptions options = services().settings->gomoku;
    options.players = {};
    afterAsking([this, options] { start(options); });
}

void GomokuPage::startWithLastOptions()
{
    start(services().settings->gomoku);
}

void GomokuPage::startAndRemember(const GomokuOptions &options)
{
    services().settings.set(&Preferences::gomoku, options);
    afterAsking([this, options] { start(options); });
}

void GomokuPage::start(const GomokuOptions &options)
{
    m_game.start(options, services().environment.newSeed());
    emit raised();
}

void GomokuPage::playOn(const GameState &position, const GomokuOptions &options)
{
    afterAsking([this, position, options] {
        m_game.startFrom(position, options, services().environment.newSeed());
        emit raised();
    });
}

void GomokuPage::restart()
{
    m_game.restart(services().environment.newSeed());
}

void GomokuPage::refresh()
{
    m_panel.refresh();
    refreshClocks();

    GomokuMessages messages = m_panel.messages();
    messages.playAgain = [this] { restart(); };
    messages.review = [this] { emit requested(Command::Review); };
    messages.playWith = [this](const GomokuOptions &options) { startAndRemember(options); };
    setMessage(status() == Status::Paused ? pausedMessage() : messages.current());
}

void GomokuPage::refreshClocks()
{
    const ClockTimes times{m_game.timeLeft(Seat::First), m_game.timeLeft(Seat::Second)};
    m_panel.showClocks(m_game.options().hasClocks() ? std::optional(times) : std::nullopt);
}

} // namespace lian
