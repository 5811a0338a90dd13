#include "net/room/Peer.h"

#include "net/protocol/Connection.h"

namespace lian::net {

Peer::Peer(SavedRoom saved, Stage stage, TimeSource now)
    : m_saved(std::move(saved))
    , m_now(std::move(now))
    , m_clock(m_now)
    , m_stage(stage)
    , m_stageSince(m_now())
    , m_hasStayed(stage != Stage::Reconnecting)
{
}

bool Peer::isLive() const
{
    return m_stage == Stage::Playing || (m_stage == Stage::Reconnecting && m_match && isRace());
}

void Peer::callOff()
{
    if (isAbandoned())
        setStage(Stage::Ended);
}

void Peer::checkAbsence()
{
    if (m_match && m_stage == Stage::Reconnecting && m_now() - m_stageSince >= longestAbsence
        && !std::exchange(m_isAbandoned, true))
        emit changed();
}

void Peer::noteLostConnection()
{
    const bool wasDropped =
        m_farewell && m_farewell->isReceived && m_farewell->reason == Reason::Silent;
    if (m_stage != Stage::Playing || wasDropped)
        m_hasStayed = false;
    // A host that was frozen accepts stale connections when it wakes, so only a lasting connection
    // shows that this end was present.
    else if (m_now() - m_stageSince > 2 * Connection::patience)
        m_hasStayed = true;
}

void Peer::setStage(Stage stage)
{
    if (stage == Stage::Reconnecting && m_stage != stage)
        noteLostConnection();
    if (std::exchange(m_stage, stage) != stage) {
        m_stageSince = m_now();
        m_isAbandoned = false;
    }
    m_clock.setRunning(stage == Stage::Playing);
    emit changed();
}

} // namespace lian::net
