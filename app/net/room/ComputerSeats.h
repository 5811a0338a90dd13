#pragma once

#include "net/room/Guest.h"

namespace lian::net {

/// Plays a battle's computers while that falls to this member. The room checks their actions as it
/// does anybody's.
class ComputerSeats
{
public:
    /// Call it several times a second.
    void play(Guest &guest);

private:
    std::optional<Rivals> m_rivals;
    int m_round = 0;
};

} // namespace lian::net
