#pragma once

#include "net/GomokuTable.h"
#include "net/LinkTable.h"

namespace lian::net {

/// A game between two sides, as a value that follows from its events alone. Both ends keep one
/// and put every event through it, so they agree whenever they have seen the same events.
class Table
{
public:
    /// Proposals are refused past this, which bounds a game: nothing else can go on for ever.
    static constexpr int proposalsUntil = 2000;
    static constexpr int maxEvents = 4000;

    struct OpenProposal
    {
        Side by;
        Proposal proposal;
    };

    explicit Table(const Round &round);

    const Round &round() const { return m_round; }
    int eventCount() const { return m_eventCount; }
    /// Exactly one of these two is there.
    const GomokuTable *gomoku() const { return std::get_if<GomokuTable>(&m_game); }
    const LinkTable *link() const { return std::get_if<LinkTable>(&m_game); }

    const std::optional<Verdict> &verdict() const { return m_verdict; }
    const std::optional<OpenProposal> &openProposal() const { return m_proposal; }
    /// Set until something else happens.
    const std::optional<OpenProposal> &declinedProposal() const { return m_declined; }
    bool isRematchAgreed() const { return m_isRematchAgreed; }
    /// `now`, or the moment at which the game ended.
    std::chrono::milliseconds clockAt(std::chrono::milliseconds now) const;
    bool isClockRunningFor(Side side) const;
    /// The side whose time has run out.
    std::optional<Side> overdue(std::chrono::milliseconds now) const;

    /// False, and nothing changed, if the event is out of turn or against the rules.
    [[nodiscard]] bool apply(const Event &event);
    bool allows(const Event &event) const { return Table(*this).apply(event); }
    bool mayPropose(Side side, Proposal proposal) const;

    /// Whether what the deed responds to has changed since its sender had seen `seen` events. It
    /// might still be legal, but it would not be what was meant.
    bool isOvertaken(const Deed &deed, int seen) const;

private:
    bool act(const Event &event, const gomoku::Action &action);
    bool linkPair(const Event &event, LinkPair pair);
    bool propose(const Event &event, Proposal proposal);
    bool answer(const Event &event, bool isYes);
    bool giveUp(const Event &event);
    bool timeUp(const Event &event);
    void onPositionChanged(std::optional<Verdict> verdict, std::chrono::milliseconds at);

    Round m_round;
    std::variant<GomokuTable, LinkTable> m_game;
    std::optional<Verdict> m_verdict;
    std::optional<OpenProposal> m_proposal;
    std::optional<OpenProposal> m_declined;
    bool m_isRematchAgreed = false;
    int m_eventCount = 0;
    int m_positionSince = 0; ///< How many events there were once the position last changed.
    int m_proposalSince = 0;
    std::chrono::milliseconds m_lastEventAt{};
    std::chrono::milliseconds m_endedAt{};
};

} // namespace lian::net
