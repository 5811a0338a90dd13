#pragma once

#include "play/Player.h"

namespace lian {

/// Someone at this screen.
class PersonPlayer : public Player
{
    Q_OBJECT

public:
    using Player::Player;

    void ask(const Turn &turn) override { m_asked = turn.revision; }
    void cancel() override { m_asked.reset(); }

    void takeInput(const gomoku::Action &action) override
    {
        if (m_asked)
            emit acted(*m_asked, action);
    }

private:
    std::optional<Revision> m_asked;
};

} // namespace lian
