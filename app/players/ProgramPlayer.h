#pragma once

#include "gomocup/EngineHost.h"
#include "players/Player.h"

namespace lian {

/// An outside engine that speaks the Gomocup protocol.
class ProgramPlayer : public Player
{
    Q_OBJECT

public:
    /// `second` makes the decisions of an opening that the protocol has no words for.
    ProgramPlayer(const QString &program, std::chrono::milliseconds moveTime,
                  std::unique_ptr<Player> second);

    void ask(const Prompt &prompt) override;
    void cancel() override;

private:
    QString describe(gomocup::Failure failure) const;

    gomocup::EngineHost m_host;
    std::chrono::milliseconds m_moveTime;
    std::unique_ptr<Player> m_second;
    Revision m_asked{};
};

} // namespace lian
