#include "players/ComputerPlayer.h"

#include "base/AwakeTime.h"
#include "search/Opponent.h"

namespace lian {
namespace {

std::optional<search::Clock> clockFor(const Prompt &prompt)
{
    if (!prompt.timeLeft)
        return std::nullopt;
    return search::Clock{*prompt.timeLeft, prompt.increment,
                         [start = steadyTime()] { return steadyTime() - start; }};
}

} // namespace

ComputerPlayer::ComputerPlayer(SharedEngine &shared, std::optional<search::Strength> strength,
                               std::chrono::milliseconds shortestTurn)
    : m_lease(shared, EngineLease::Priority::Move)
    , m_strength(strength)
    , m_shortestTurn(shortestTurn)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ComputerPlayer::answerWhenDue);
}

void ComputerPlayer::ask(const Prompt &prompt)
{
    m_asked = prompt.revision;
    m_answer.reset();
    // Shorten the minimum thinking delay when little time is left.
    m_delay.start(prompt.timeLeft ? std::min(m_shortestTurn, *prompt.timeLeft / 100)
                                  : m_shortestTurn);
    m_lease.run(
        [strength = m_strength, prompt, clock = clockFor(prompt)](search::Engine &engine,
                                                                  const std::stop_token &stop) {
            return strength ? search::act(engine, prompt.state, *strength, prompt.seed, clock, stop)
                            : search::hint(engine, prompt.state, stop);
        },
        [this](const gomoku::Action &action) {
            m_answer = action;
            answerWhenDue();
        });
}

void ComputerPlayer::cancel()
{
    m_delay.stop();
    m_asked.reset();
    m_lease.cancel();
}

void ComputerPlayer::answerWhenDue()
{
    if (!m_asked || !m_answer || m_delay.isActive())
        return;
    const gomoku::Action action = *m_answer;
    emit acted(*std::exchange(m_asked, {}), action);
}

} // namespace lian
