#pragma once

#include "play/Player.h"
#include "play/Worker.h"
#include "search/Engine.h"
#include "search/Level.h"

#include <QTimer>

namespace lian {

/// One engine and one thread for every built-in player and hint. Only one of them thinks at a
/// time, so they can share the memory.
struct SharedEngine
{
    search::Engine engine;
    Worker worker; ///< Last, so that it has stopped before the engine goes.
};

/// The built-in opponent.
class ComputerPlayer : public Player
{
    Q_OBJECT

public:
    /// Without a level it plays as a hint would. `shortestTurn` holds back an answer that would
    /// come too quickly to follow.
    ComputerPlayer(SharedEngine &shared, std::optional<search::Level> level,
                   std::chrono::milliseconds shortestTurn = {});
    ~ComputerPlayer() override;

    void ask(const Turn &turn) override;
    void cancel() override;

private:
    void answerWhenDue();

    SharedEngine &m_shared;
    std::optional<search::Level> m_level;
    std::chrono::milliseconds m_shortestTurn;
    QTimer m_delay;
    std::optional<Revision> m_asked;
    std::optional<gomoku::Action> m_answer;
};

} // namespace lian
