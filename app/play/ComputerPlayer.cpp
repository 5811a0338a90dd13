#include "play/ComputerPlayer.h"

#include "base/AwakeTime.h"
#include "search/Opponent.h"

namespace lian {
namespace {

std::optional<search::Clock> clockFor(const Turn &turn)
{
    if (!turn.timeLeft)
        return std::nullopt;
    return search::Clock{*turn.timeLeft, turn.increment,
                         [start = steadyTime()] { return steadyTime() - start; }};
}

} // namespace

ComputerPlayer::ComputerPlayer(SharedEngine &shared, std::optional<search::Level> level,
                               std::chrono::milliseconds shortestTurn)
    : m_shared(shared)
    , m_level(level)
    , m_shortestTurn(shortestTurn)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ComputerPlayer::answerWhenDue);
}

ComputerPlayer::~ComputerPlayer()
{
    ComputerPlayer::cancel();
}

void ComputerPlayer::ask(const Turn &turn)
{
    m_asked = turn.revision;
    m_answer.reset();
    // On a clock the courtesy must never cost the game.
    m_delay.start(turn.timeLeft ? std::min(m_shortestTurn, *turn.timeLeft / 100) : m_shortestTurn);
    m_shared.worker.run(
        [&engine = m_shared.engine, level = m_level, turn,
         clock = clockFor(turn)](const std::stop_token &stop) {
            return level ? search::act(engine, turn.state, *level, turn.seed, clock, stop)
                         : search::hint(engine, turn.state, stop);
        },
        [this](const gomoku::Action &action) {
            m_answer = action;
            answerWhenDue();
        });
}

void ComputerPlayer::cancel()
{
    m_delay.stop();
    if (std::exchange(m_asked, {}))
        m_shared.worker.cancel();
}

void ComputerPlayer::answerWhenDue()
{
    if (!m_asked || !m_answer || m_delay.isActive())
        return;
    const gomoku::Action action = *m_answer;
    emit acted(*std::exchange(m_asked, {}), action);
}

} // namespace lian
