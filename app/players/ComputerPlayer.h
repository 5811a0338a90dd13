#pragma once

#include "players/EngineLease.h"
#include "players/Player.h"
#include "search/Adaptation.h"

#include <QTimer>

namespace lian {

/// The built-in opponent.
class ComputerPlayer : public Player
{
    Q_OBJECT

public:
    /// Without a strength it plays as a hint would. `shortestTurn` holds back an answer that would
    /// come too quickly to follow.
    ComputerPlayer(SharedEngine &shared, std::optional<search::Strength> strength,
                   std::chrono::milliseconds shortestTurn = {});

    void ask(const Prompt &prompt) override;
    void cancel() override;

private:
    void answerWhenDue();

    EngineLease m_lease;
    std::optional<search::Strength> m_strength;
    std::chrono::milliseconds m_shortestTurn;
    QTimer m_delay;
    std::optional<Revision> m_asked;
    std::optional<gomoku::Action> m_answer;
};

} // namespace lian
