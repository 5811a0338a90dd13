#include "ui/gomoku/GomokuFlow.h"

#include "gomoku/Handicap.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/Commands.h"
#include "ui/gomoku/GomokuPage.h"
#include "ui/gomoku/NewGomokuDialog.h"

using namespace lian::gomoku;

namespace lian {

GomokuFlow::GomokuFlow(Router &router, LocalGomoku &game, Coach &coach, const ScoreBook &scores,
                       Settings &settings, Sounds &sounds, const Environment &environment)
    : GameFlow(router, new GomokuPage(router, game, settings, sounds, environment.dateTime, &coach))
    , m_game(game)
    , m_scores(scores)
    , m_settings(settings)
    , m_environment(environment)
{
    router.bindEntry(command::playGomoku, [this] { play(); });
    router.bindEntry(command::newGomoku, [this] { chooseNewGame(); });
    router.bindEntry(command::twoPlayers, [this] {
        GomokuOptions options = m_settings->gomoku;
        options.players = {};
        start(GameState(options.rules), options);
    });
    router.handle<PlayOn>(
        [this](const PlayOn &request) { start(request.position, request.options); });

    connect(&scores, &ScoreBook::changed, &m_page, &Page::refreshIfShown);

    const auto call = [&game](auto member) { return std::bind_front(member, &game); };
    m_page.bind(command::newGame, {[this] { chooseNewGame(); }});
    m_page.bind(command::restart,
                {[this] { afterAsking([this] { restart(); }); }, call(&LocalGomoku::hasBegun)});
    m_page.bind(command::hint,
                {[&coach] { coach.requestHint(); }, [&coach] { return coach.canHint(); }});
    m_page.bind(command::analyseGame, {[this] {
                    if (m_game.status() != Status::Over)
                        m_game.countHint();
                    m_router.open(AnalyseGame{m_game.archived(m_environment.dateTime()).record});
                }});
    m_page.bind(command::redo, {.run = call(&LocalGomoku::redo),
                                .isEnabled = call(&LocalGomoku::canRedo),
                                .object = call(&LocalGomoku::redoText)});
}

QString GomokuFlow::summary() const
{
    const GomokuOptions options = isInProgress() ? m_game.options() : fitted(m_settings->gomoku);
    const auto &[first, second] = options.players;
    const PlayerSpec &opponent = first.isPerson() ? second : first;
    const auto moves = static_cast<int>(m_game.state().moves().size());
    return Words::joined({Words::name(options.rules.rule),
                          opponent.isPerson() ? tr("Two players") : opponent.title(),
                          isInProgress() ? tr("%n move(s)", nullptr, moves) : QString()});
}

void GomokuFlow::chooseNewGame()
{
    auto *dialog = new NewGomokuDialog(m_settings, m_scores.highScores(), m_router.window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startAndRemember(dialog->options()); });
    dialog->open();
}

void GomokuFlow::start(const GameState &position, const GomokuOptions &options)
{
    afterAsking([this, position, options] {
        m_game.startFrom(position, fitted(options), m_environment.newSeed());
        m_router.showPage(m_page);
    });
}

void GomokuFlow::restart()
{
    m_game.restart(fitted(m_game.options()), m_environment.newSeed());
}

GomokuOptions GomokuFlow::fitted(GomokuOptions options) const
{
    if (m_settings->gentle)
        options.clock = {};
    for (PlayerSpec *player : {&options.players.first, &options.players.second}) {
        if (player->adapts)
            player->level = numberOf(m_scores.highScores().adaptation.strength.nearestLevel());
    }
    return options;
}

void GomokuFlow::startAndRemember(const GomokuOptions &options)
{
    m_settings.set(&Preferences::gomoku, options);
    startWithLastOptions();
}

void GomokuFlow::startWithLastOptions()
{
    const GomokuOptions &options = m_settings->gomoku;
    start(withHandicap(options.rules, options.allowsHandicap() ? m_settings->handicap : 0),
          options);
}

Message GomokuFlow::amend(Message message)
{
    if (!m_game.failure().isEmpty()) {
        const PlayerSpec standIn{PlayerKind::Computer, numberOf(search::Level::Eight)};
        return {tr("The engine has stopped"),
                m_game.failure(),
                Card::Tone::Warning,
                {{tr("Try Again"), [this] { m_game.retry(); }},
                 {tr("Let Lian Take Over"), [this, standIn] { m_game.substitute(standIn); }}}};
    }
    if (status() == Status::Over) {
        message.choices.insert(message.choices.begin(), {tr("Play Again"), [this] { restart(); }});
        adviseOnLevel(message);
    }
    return message;
}

void GomokuFlow::adviseOnLevel(Message &result)
{
    GomokuOptions options = m_game.options();
    const std::optional<Seat> computer = options.computerOpponent();
    if (!computer || options.players[*computer].adapts || !m_game.isWholeGame())
        return;
    int &level = options.players[*computer].level;
    const LevelTally tally = m_scores.highScores().gomokuTallies.value(level);
    if (result.finale->mood == Finale::Mood::Won && tally.wins == 1)
        result.finale->cheers.push_back({tr("Your first win at this level!")});
    else if (result.finale->mood == Finale::Mood::Won && tally.streak > 1)
        result.finale->cheers.push_back({tr("%1 wins in a row!").arg(tally.streak)});
    if (const std::optional<int> advised = m_scores.highScores().advisedLevel(level)) {
        result.text +=
            u'\n'
            + (*advised > level ? tr("You keep winning at this level. Ready for the next?")
                                : tr("This level is a hard one. An easier game may be more fun."));
        level = *advised;
        result.choices.insert(
            result.choices.begin(),
            {tr("Play Level %1").arg(level), [this, options] { startAndRemember(options); }});
    }
}

} // namespace lian
