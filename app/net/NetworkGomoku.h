#pragma once

#include "net/NetworkSession.h"
#include "play/GomokuController.h"

namespace lian::net {

/// Seats the two ends of a match as the players of an ordinary GomokuController, and has them act
/// as the events come. The controller is given no clocks: the host's are on the table.
class NetworkGomoku : public QObject
{
    Q_OBJECT

public:
    explicit NetworkGomoku(NetworkSession &session);

    GomokuController &controller() { return m_controller; }
    /// Takes up the table that the session has now. It follows later ones by itself.
    void load();

signals:
    /// Once for each round, also if it ended while this end was not connected.
    void concluded();

private:
    std::unique_ptr<Player> makePlayer();
    const GomokuTable *table() const;
    void follow(const Event &event);
    void checkConclusion();

    NetworkSession &m_session;
    GomokuController m_controller;
    std::optional<Round> m_concludedRound;
};

} // namespace lian::net
