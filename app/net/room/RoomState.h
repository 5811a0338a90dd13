#pragma once

#include "net/protocol/Message.h"

#include <QJsonObject>

#include <map>

namespace lian::net {

/// All that a room needs to go on after a restart.
struct RoomState
{
    Lobby lobby;
    std::map<MemberId, QString> tokens;
    int membersEver = 0;
    int roundsEver = 0;

    std::optional<Round> round; ///< The latest, unless it was called off.
    std::vector<Event> events;
    std::chrono::milliseconds clock{};
    bool isScored = false; ///< The round is over, and the members' wins include it.

    /// With its owner in the first place.
    static RoomState found(const Terms &terms, const QString &code, const QString &name,
                           const QString &token);

    /// As a spectator. The first owns the room.
    Member &add(const QString &name, const QString &token);
    /// From an owner, the room passes to whoever has been there longest.
    void remove(MemberId id);
    /// Precondition: there is such a member.
    Member &member(MemberId id);
    /// None if no member has it.
    MemberId holderOf(const QString &token) const;

    /// False if nothing changes, as when the place is taken.
    bool sit(Member &sitter, std::optional<int> place) const;
    /// Everybody but the owner has to accept them.
    void setTerms(const Terms &terms);
    /// With those who have places.
    void beginRound(std::uint64_t seed);

    /// All but the events.
    QJsonObject headJson() const;
    QJsonObject toJson() const;
    /// Replays the events through the rules.
    static std::optional<RoomState> fromJson(const QJsonObject &json);
};

} // namespace lian::net
