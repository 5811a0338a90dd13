#include "net/Peer.h"

namespace lian::net {

Peer::Peer(SavedMatch match, Stage stage, TimeSource now)
    : m_match(std::move(match))
    , m_now(std::move(now))
    , m_clock(m_now)
    , m_stage(stage)
    , m_stageSince(m_now())
{
}

bool Peer::isLive() const
{
    const bool isRace = m_table && m_table->round().terms.contest == Contest::LinkRace;
    return m_stage == Stage::Playing || (m_stage == Stage::Reconnecting && isRace);
}

void Peer::callOff()
{
    if (isAbandoned())
        setStage(Stage::Ended);
}

void Peer::checkAbsence()
{
    if (m_table && m_stage == Stage::Reconnecting && m_now() - m_stageSince >= longestAbsence
        && !std::exchange(m_isAbandoned, true))
        emit changed();
}

void Peer::setStage(Stage stage)
{
    if (std::exchange(m_stage, stage) != stage) {
        m_stageSince = m_now();
        m_isAbandoned = false;
    }
    m_clock.setRunning(stage == Stage::Playing);
    emit changed();
}

} // namespace lian::net
