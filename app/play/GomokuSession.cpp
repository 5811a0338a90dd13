#include "play/GomokuSession.h"

#include "core/Names.h"
#include "players/ProgramPlayer.h"

namespace lian {

GomokuSession::GomokuSession(DataFolder &folder, ScoreBook &scores, SharedEngine &engine,
                             TimeSource now, ComputerPace pace)
    : m_scores(scores)
    , m_engine(engine)
    , m_pace(pace)
    , m_slot(folder, "gomoku")
    , m_controller(std::bind_front(&GomokuSession::makePlayer, this),
                   std::make_unique<ComputerPlayer>(m_engine, ComputerPlayer::Adviser()),
                   std::move(now))
{
    if (const auto saved = m_slot.load<SavedGomoku>())
        m_controller.restore(*saved);
    connect(&m_controller, &LocalGomoku::changed, this, &GomokuSession::save);
    connect(&m_controller, &LocalGomoku::concluded, this, &GomokuSession::keepScore);
}

GomokuSession::~GomokuSession()
{
    save(); // The clocks have run on since the last move.
}

std::unique_ptr<Player> GomokuSession::makePlayer(const PlayerSpec &spec,
                                                  const GomokuOptions &options)
{
    static_assert(allValues<search::Level>().size() + 1 == PlayerSpec::maxLevel);
    if (spec.kind == PlayerKind::Program)
        return std::make_unique<ProgramPlayer>(
            spec.program, options.programMoveTime,
            std::make_unique<ComputerPlayer>(m_engine, search::Strength::of(search::Level::Eight),
                                             m_pace.shortestTurn));
    if (!spec.adapts && spec.level == PlayerSpec::maxLevel)
        return std::make_unique<ComputerPlayer>(m_engine, m_pace.fullStrength, m_pace.shortestTurn);
    const search::Strength strength =
        spec.adapts ? m_scores.highScores().adaptation.strength
                    : search::Strength::of(allValues<search::Level>()[spec.level - 1]);
    return std::make_unique<ComputerPlayer>(m_engine, strength, m_pace.shortestTurn);
}

void GomokuSession::save()
{
    if (m_controller.isInProgress())
        m_slot.save(m_controller.snapshot());
    else
        m_slot.clear();
}

void GomokuSession::keepScore()
{
    const GomokuGame &game = m_controller.game();
    const std::optional<Seat> computer = game.options.computerOpponent();
    if (!computer || !m_controller.isWholeGame())
        return;
    GameResult result = GameResult::Draw;
    if (const std::optional<Seat> winner = m_controller.state().outcome()->winner)
        result = winner == computer ? GameResult::Loss : GameResult::Win;
    m_scores.update([opponent = game.options.players[*computer], result,
                     help = game.help()](HighScores &scores) {
        if (!opponent.adapts)
            scores.addGomokuResult(opponent.level, result, help);
        else if (result != GameResult::Draw)
            scores.adaptation.add(result == GameResult::Win);
    });
}

} // namespace lian
