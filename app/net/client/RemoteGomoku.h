#pragma once

#include "net/client/NetworkSession.h"
#include "play/GomokuController.h"

namespace lian::net {

/// The session's Gomoku match, or an empty one while it has none. What is done at this screen goes
/// to the room, and shows only once it has come back as an event. There are no hints.
class RemoteGomoku : public GomokuController
{
    Q_OBJECT

public:
    explicit RemoteGomoku(NetworkSession &session);

    const GomokuMatch &match() const override;
    PerSeat<PlayerSpec> players() const override;
    std::optional<int> takeBacksLeft() const override
    {
        return guest() && guest()->seat() ? match().takeBacksLeft(seat()) : std::nullopt;
    }
    bool canTakeBack() const override { return guest() && guest()->mayPropose(Proposal::TakeBack); }
    bool canResign() const override { return guest() && guest()->mayResign(); }
    QString undoText() const override
    {
        return nameOf(match().steps()[*match().lastDecision(seat()) + 1].action);
    }
    std::uint64_t key() const override;

    void takeBack() override { m_session.submit(Propose{Proposal::TakeBack}); }
    void resign() override { m_session.submit(GiveUp{}); }

protected:
    std::chrono::milliseconds clock() const override
    {
        return guest() ? guest()->clock() : std::chrono::milliseconds();
    }
    gomoku::Record record() const override;
    void act(const gomoku::Action &action) override;

private:
    void conclude();
    const Guest *guest() const;
    Seat seat() const { return guest() ? guest()->seat().value_or(Seat::First) : Seat::First; }

    NetworkSession &m_session;
    std::optional<std::uint64_t> m_concluded; ///< The key of the last game that ended.
};

} // namespace lian::net
