#pragma once

#include "gomocup/EngineHost.h"
#include "players/Player.h"

namespace lian {

/// An outside engine that speaks the Gomocup protocol.
class ProgramPlayer : public Player
{
    Q_OBJECT

public:
    ProgramPlayer(const QString &program, std::chrono::milliseconds moveTime);

    void ask(const Prompt &prompt) override;
    void cancel() override { m_host.cancel(); }

private:
    QString describe(gomocup::Failure failure) const;

    gomocup::EngineHost m_host;
    std::chrono::milliseconds m_moveTime;
    Revision m_asked{};
};

} // namespace lian
