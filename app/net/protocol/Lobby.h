#pragma once

#include "net/protocol/Terms.h"

#include <QString>

namespace lian::net {

/// Never used twice in one room.
enum class MemberId { None };

/// How long a player who has lost the connection keeps their place.
inline constexpr std::chrono::minutes longestAbsence{2};

enum class Attendance {
    Present,
    Away, ///< And will forfeit after longestAbsence, if a game is on.
    Excused, ///< Away, but no rival has stayed all the while, so the game waits.
};

constexpr auto namesOf(Attendance)
{
    return std::array{"present", "away", "excused"};
}

/// Somebody in a room. They stay a member when a connection is lost.
struct Member
{
    MemberId id = MemberId::None;
    QString name;
    std::optional<int> place; ///< Empty for a spectator. See Terms::seatOf().
    bool isReady = false;
    Attendance attendance = Attendance::Excused;
    int wins = 0;

    bool isPresent() const { return attendance == Attendance::Present; }
};

/// What every member knows of a room, apart from its round.
struct Lobby
{
    static constexpr int maxMembers = 24;

    Terms terms; ///< Of the next round.
    QString code; ///< What lets a new member in.
    MemberId owner = MemberId::None;
    std::vector<Member> members;

    /// Each is null if there is no such member.
    const Member *find(MemberId id) const { return findBy(id, &Member::id); }
    const Member *at(int place) const { return findBy(place, &Member::place); }

    /// Whose program plays a battle's computers: the owner's, or while they are away another's.
    MemberId computersPlayer() const
    {
        const Member *first = findBy(Attendance::Present, &Member::attendance);
        return first && !find(owner)->isPresent() ? first->id : owner;
    }

    int headCount() const
    {
        return static_cast<int>(std::ranges::count_if(members, &Member::isPresent));
    }

    std::optional<int> freePlace() const
    {
        for (int place = 0; place < terms.seats(); ++place) {
            if (!at(place))
                return place;
        }
        return std::nullopt;
    }

private:
    template <typename Value, typename Field>
    const Member *findBy(Value value, Field Member::*field) const
    {
        const auto found = std::ranges::find(members, Field(value), field);
        return found == members.end() ? nullptr : &*found;
    }
};

} // namespace lian::net
