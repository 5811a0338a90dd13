#pragma once

#include "match/BattleMatch.h"
#include "match/GomokuMatch.h"

namespace lian {

enum class Proposal { TakeBack, Draw };

constexpr auto namesOf(Proposal)
{
    return std::array{"take-back", "draw"};
}

struct Propose
{
    Proposal proposal{};
};

struct Answer
{
    bool isYes = false;
};

struct GiveUp
{
};

/// A seat's time has run out, or in a battle something has fallen due. Only the keeper of the clock
/// may submit this.
struct TimeUp
{
};

/// What a seat can do in a Match.
using MatchAction = std::variant<gomoku::Place, gomoku::Pass, gomoku::ChooseColour,
                                 gomoku::DeferChoice, gomoku::Declare, gomoku::Offer, link::Pair,
                                 UsePower, Propose, Answer, GiveUp, TimeUp>;

/// A match of either game, with the proposals that its seats make to each other. It follows from
/// its actions alone, so two copies agree whenever they have been given the same ones.
class Match
{
public:
    using Time = std::chrono::milliseconds;

    /// Proposals are refused after this many actions, as only they could go on for ever.
    static constexpr int proposalsUntil = 2000;
    static constexpr int maxActions = 4000;

    struct OpenProposal
    {
        Seat by;
        Proposal proposal;
    };

    using Game = std::variant<GomokuMatch, LinkMatch, BattleMatch>;

    explicit Match(Game game);

    /// Exactly one of these two is there. Of a battle, the second is its race.
    const GomokuMatch *gomoku() const { return std::get_if<GomokuMatch>(&m_game); }
    const LinkMatch *link() const
    {
        return battle() ? &battle()->race() : std::get_if<LinkMatch>(&m_game);
    }
    const BattleMatch *battle() const { return std::get_if<BattleMatch>(&m_game); }

    int actionCount() const { return m_actionCount; }
    bool isOver() const
    {
        return gomoku() ? gomoku()->state().isOver() : linkOutcome().has_value();
    }
    /// Precondition: it is not Gomoku.
    const std::optional<LinkMatch::Outcome> &linkOutcome() const
    {
        return battle() ? battle()->outcome() : link()->outcome();
    }
    std::optional<Seat> winner() const;
    /// That seat, or its team.
    bool isWonBy(Seat seat) const;
    bool mayPlay(Seat seat) const;
    bool isOverdue(Seat seat, Time now) const;
    /// `now`, or the moment at which the game ended.
    Time clockAt(Time now) const { return isOver() ? m_changedAt : std::max(now, m_lastActionAt); }

    const std::optional<OpenProposal> &openProposal() const { return m_proposal; }
    /// Set until something else happens.
    const std::optional<OpenProposal> &declinedProposal() const { return m_declined; }
    bool mayPropose(Seat seat, Proposal proposal) const;

    /// Empty, and nothing changed, if the action is out of turn or against the rules.
    [[nodiscard]] std::optional<Effects> apply(Seat seat, const MatchAction &action, Time at);

    /// Whether what the action responds to has changed since its sender had seen `seen` actions.
    /// It might still be legal, but it would not be what was meant.
    bool isOvertaken(Seat seat, const MatchAction &action, int seen) const;

private:
    std::optional<Effects> play(const gomoku::Action &action, Time at);
    std::optional<Effects> play(Seat seat, link::Pair pair, Time at);
    std::optional<Effects> fight(Seat seat, const BattleAction &action, Time at);
    std::optional<Effects> propose(Seat seat, Proposal proposal, Time at);
    std::optional<Effects> answer(Seat seat, bool isYes, Time at);
    std::optional<Effects> giveUp(Seat seat, Time at);
    std::optional<Effects> timeUp(Seat seat, Time at);
    Effects positionChanged(Effects effects, Time at);

    Game m_game;
    std::optional<OpenProposal> m_proposal;
    std::optional<OpenProposal> m_declined;
    int m_actionCount = 0;
    int m_positionSince = 0; ///< How many actions there were once the position last changed.
    int m_proposalSince = 0;
    std::array<int, LinkTerms::maxSeats> m_hitSince{}; ///< The same, for the last attack to land.
    Time m_lastActionAt{};
    Time m_changedAt{};
};

} // namespace lian
