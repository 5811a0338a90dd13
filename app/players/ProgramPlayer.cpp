#include "players/ProgramPlayer.h"

using lian::gomocup::EngineHost;
using lian::gomocup::Failure;

namespace lian {

ProgramPlayer::ProgramPlayer(const QString &program, std::chrono::milliseconds moveTime,
                             std::unique_ptr<Player> second)
    : m_host({program})
    , m_moveTime(moveTime)
    , m_second(std::move(second))
{
    connect(m_second.get(), &Player::acted, this, &Player::acted);
    connect(&m_host, &EngineHost::acted, this,
            [this](const gomoku::Action &action) { emit acted(m_asked, action); });
    connect(&m_host, &EngineHost::failed, this, [this](Failure failure, const QString &detail) {
        constexpr int longestDetail = 120;
        const QString sentence = describe(failure).arg(m_host.name());
        emit failed(m_asked, (sentence + u'\n' + detail.left(longestDetail)).trimmed());
    });
}

void ProgramPlayer::ask(const Prompt &prompt)
{
    m_asked = prompt.revision;
    if (prompt.state.isInOpening() && !EngineHost::canPlay(prompt.state.rules().opening))
        m_second->ask(prompt);
    else
        m_host.ask(prompt.state, {m_moveTime, prompt.timeLeft});
}

void ProgramPlayer::cancel()
{
    m_host.cancel();
    m_second->cancel();
}

QString ProgramPlayer::describe(Failure failure) const
{
    switch (failure) {
    case Failure::CannotStart:
        return tr("%1 could not be started.");
    case Failure::Crashed:
        return tr("%1 quit unexpectedly.");
    case Failure::TimedOut:
        return tr("%1 did not answer in time.");
    case Failure::Flooded:
        return tr("%1 wrote far too much, and was stopped.");
    case Failure::IllegalMove:
        return tr("%1 made an illegal move.");
    case Failure::Refused:
        break;
    }
    return tr("%1 does not play this rule, board size or opening.");
}

} // namespace lian
