#include "review/Story.h"

#include "review/Idea.h"
#include "review/Reasons.h"

#include <ranges>

namespace lian::review {
namespace {

using namespace gomoku;
using search::isLoss;

class Narrator
{
public:
    Narrator(const Review &review, int sight)
        : m_review(review)
        , m_sight(sight)
        , m_loser(review.loser().value_or(
              at(review.moveCount() - 1).blackChance() > 0.5 ? Stone::White : Stone::Black))
    {
        for (int move = review.moveCount() - 1; move >= 0; --move) {
            if (at(move).colour == m_loser)
                m_moves.push_back(move);
        }
    }

    std::optional<Story> tell() const
    {
        std::optional<Story> story = ofThreat();
        if (!story)
            story = ofGravestFault();
        for (const int move : m_moves) {
            if (story && !story->missedWin && at(move).verdict == Verdict::MissedWin
                && isWithinSight(at(move), m_sight))
                story->missedWin = move;
        }
        return story;
    }

private:
    const MoveReview &at(int move) const { return *m_review.at(move); }

    std::optional<Attack> visibleThreat(int move) const
    {
        const MoveReview &played = at(move);
        if (!isLoss(played.score) || played.reply.empty())
            return std::nullopt;
        const Attack attack =
            attackOf(*m_review.positionBefore(move).after(actionFor(played.move)), played.reply);
        const bool isVisible = attack.kind != Attack::Kind::Unnamed && attack.moves <= m_sight;
        return isVisible ? std::optional(attack) : std::nullopt;
    }

    /// The loser's last moves, from the one that made the loss certain. The latest comes first.
    std::span<const int> lostStretch() const
    {
        std::size_t count = 0;
        while (count < m_moves.size() && isLoss(at(m_moves[count]).score)) {
            const MoveReview &move = at(m_moves[count++]);
            if (!isLoss(move.bestScore) && !move.better.empty())
                break;
        }
        return std::span(m_moves).first(count);
    }

    Story::Defence defenceAt(int move) const
    {
        constexpr double fairChance = 0.05;
        const MoveReview &played = at(move);
        const auto blocksThree = [before = m_review.positionBefore(move)](Move point) {
            return point && ideaOf(before, *point) == Idea::BlockThree;
        };
        return {move, played.better.front(), search::winningChance(played.bestScore) > fairChance,
                blocksThree(played.move) && blocksThree(played.better.front())};
    }

    std::optional<Story> ofThreat() const
    {
        const std::span<const int> stretch = lostStretch();
        const auto story = [&](int move, std::optional<Story::Defence> defence) {
            const Attack threat = *visibleThreat(move);
            return Story{m_loser,
                         move,
                         threat,
                         defence,
                         {},
                         defence && defence->isOtherEnd
                             ? Theme::BlockThree
                             : themeToLearn({.kind = Reason::Kind::AllowsWin, .attack = threat})};
        };
        const auto isAvoidable = [this](int move) {
            return !at(move).better.empty()
                   && (at(move).isMistake() || !isLoss(at(move).bestScore));
        };
        for (const int move : stretch | std::views::reverse) {
            if (isAvoidable(move) && visibleThreat(move))
                return story(move, defenceAt(move));
        }
        // By the time that the threat could be seen, nothing stopped it.
        for (const int move : stretch | std::views::reverse) {
            if (visibleThreat(move)) {
                const int start = stretch.back();
                return story(move,
                             isAvoidable(start) ? std::optional(defenceAt(start)) : std::nullopt);
            }
        }
        return std::nullopt;
    }

    /// An error that the other side gave back did not decide the game, so only those count that
    /// the loser made since last being ahead.
    std::optional<Story> ofGravestFault() const
    {
        std::optional<Story> worst;
        std::pair worstFault(Verdict::Inaccuracy, 0.0);
        for (const int index : m_moves) {
            const MoveReview &move = at(index);
            const double chance = search::winningChance(move.bestScore);
            const double drop = chance - search::winningChance(move.score);
            const std::pair fault(std::min(move.verdict, Verdict::Blunder), drop);
            if (drop > 0 && fault > worstFault && isWithinSight(move, m_sight)) {
                worst = {.loser = m_loser, .move = index, .lesson = themeToLearn(move.reason)};
                worstFault = fault;
            }
            if (worst && chance >= 0.5)
                break;
        }
        return worst;
    }

    const Review &m_review;
    int m_sight;
    Stone m_loser;
    std::vector<int> m_moves; ///< The loser's, the latest first.
};

} // namespace

std::optional<Story> storyOf(const Review &review, int sight)
{
    if (!review.isComplete() || review.moveCount() == 0)
        return std::nullopt;
    return Narrator(review, sight).tell();
}

bool isWithinSight(const MoveReview &fault, int sight)
{
    const Attack &attack = fault.reason.attack;
    return attack.moves == 0 || (attack.kind != Attack::Kind::Unnamed && attack.moves <= sight);
}

} // namespace lian::review
