#pragma once

#include "net/protocol/Message.h"

#include <QJsonObject>

namespace lian::net {

/// Who one end is and where the room is. It is enough to start one, or to take it up again.
struct SavedRoom
{
    static constexpr int version = 1;

    Role role = Role::Host;
    QString name;
    QString address; ///< The guest dials it. The host listens on it, or everywhere if it is empty.
    quint16 port = defaultPort;
    QString code;
    QString token; ///< The guest's. The host has none until a guest has accepted.
    QString opponent;

    // Only the host's game is kept. The guest is sent it again on every connection.
    Round round;
    std::vector<Event> events;
    std::chrono::milliseconds clock{};

    QJsonObject toJson() const;
    /// Replays the events through the rules.
    static std::optional<SavedRoom> fromJson(const QJsonObject &json);
};

} // namespace lian::net
