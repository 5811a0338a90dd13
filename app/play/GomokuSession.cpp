#include "play/GomokuSession.h"

#include "core/Names.h"
#include "play/PersonPlayer.h"
#include "play/ProgramPlayer.h"

using lian::gomoku::Seat;

namespace lian {

GomokuSession::GomokuSession(DataFolder &folder, RecordBook &records, TimeSource now,
                             std::chrono::milliseconds shortestTurn)
    : m_records(records)
    , m_shortestTurn(shortestTurn)
    , m_slot(folder, "gomoku")
    , m_controller(std::bind_front(&GomokuSession::makePlayer, this),
                   std::make_unique<ComputerPlayer>(m_engine, std::nullopt), std::move(now))
{
    if (auto saved = m_slot.load<SavedGomoku>())
        m_controller.restore(*std::move(saved));
    connect(&m_controller, &GomokuController::changed, this, &GomokuSession::save);
    connect(&m_controller, &GomokuController::concluded, this, &GomokuSession::record);
}

GomokuSession::~GomokuSession()
{
    save(); // The clocks have run on since the last move.
}

std::unique_ptr<Player> GomokuSession::makePlayer(const PlayerSpec &spec,
                                                  const GomokuOptions &options)
{
    static_assert(allValues<search::Level>().size() == PlayerSpec::maxLevel);
    switch (spec.kind) {
    case PlayerKind::Computer:
        return std::make_unique<ComputerPlayer>(
            m_engine, allValues<search::Level>()[spec.level - 1], m_shortestTurn);
    case PlayerKind::Program:
        return std::make_unique<ProgramPlayer>(spec.program, options.programMoveTime);
    case PlayerKind::Person:
    case PlayerKind::Remote:
        break;
    }
    return std::make_unique<PersonPlayer>();
}

void GomokuSession::save()
{
    if (m_controller.isInProgress())
        m_slot.save(m_controller.snapshot());
    else
        m_slot.clear();
}

void GomokuSession::record()
{
    const GomokuGame &game = m_controller.game();
    const std::optional<Seat> computer = game.options.computerOpponent();
    if (!computer || !m_controller.isWholeGame())
        return;
    GameResult result = GameResult::Draw;
    if (const std::optional<Seat> winner = m_controller.state().outcome()->winner)
        result = winner == computer ? GameResult::Loss : GameResult::Win;
    m_records.update([level = game.options.players[*computer].level, result,
                      isAssisted = game.takeBacksUsed + game.hintsUsed > 0](Records &records) {
        records.addGomokuResult(level, result, isAssisted);
    });
}

} // namespace lian
