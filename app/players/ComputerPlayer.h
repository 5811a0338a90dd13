#pragma once

#include "players/EngineLease.h"
#include "players/Player.h"
#include "search/Opponent.h"

#include <QThread>
#include <QTimer>

#include <variant>

namespace lian {

/// How long the built-in opponent takes.
struct ComputerPace
{
    /// Holds back an answer that would come too quickly to follow.
    std::chrono::milliseconds shortestTurn{350};
    /// One core is left for the window.
    search::FullStrength fullStrength{
        .threads = std::clamp(QThread::idealThreadCount() - 1, 1, search::Limits::maxThreads)};
};

/// The built-in opponent.
class ComputerPlayer : public Player
{
    Q_OBJECT

public:
    struct Adviser
    {
    };
    using Manner = std::variant<Adviser, search::Strength, search::FullStrength>;

    ComputerPlayer(SharedEngine &shared, Manner manner,
                   std::chrono::milliseconds shortestTurn = {});

    void ask(const Prompt &prompt) override;
    /// Only at full strength, and only while nothing else wants the engine.
    void ponder(const gomoku::GameState &state) override;
    void cancel() override;

private:
    void answerWhenDue();

    EngineLease m_lease;
    EngineLease m_pondering;
    Manner m_manner;
    std::chrono::milliseconds m_shortestTurn;
    QTimer m_delay;
    std::optional<Revision> m_asked;
    std::optional<gomoku::Action> m_answer;
};

} // namespace lian
