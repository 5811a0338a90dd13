#include "players/ComputerPlayer.h"

#include "base/AwakeTime.h"
#include "core/Overloaded.h"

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

ComputerPlayer::ComputerPlayer(SharedEngine &shared, Manner manner,
                               std::chrono::milliseconds shortestTurn)
    : m_lease(shared, EngineLease::Priority::Move)
    , m_pondering(shared, EngineLease::Priority::Idle)
    , m_manner(manner)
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
        [manner = m_manner, prompt, clock = clockFor(prompt)](search::Engine &engine,
                                                              const std::stop_token &stop) {
            return std::visit(
                Overloaded{[&](Adviser) { return search::hint(engine, prompt.state, stop); },
                           [&](auto strength) {
                               return search::act(engine, prompt.state, strength, prompt.seed,
                                                  clock, stop);
                           }},
                manner);
        },
        [this](const gomoku::Action &action) {
            m_answer = action;
            answerWhenDue();
        });
}

void ComputerPlayer::ponder(const gomoku::GameState &state)
{
    if (const auto *strength = std::get_if<search::FullStrength>(&m_manner)) {
        m_pondering.run(
            [state, full = *strength](search::Engine &engine, const std::stop_token &stop) {
                return search::ponder(engine, state, full, stop);
            },
            [](std::int64_t) {});
    }
}

void ComputerPlayer::cancel()
{
    m_pondering.cancel();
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
