#include "review/Reasons.h"

#include "review/ForcedWin.h"
#include "review/Threats.h"

#include <algorithm>
#include <cstdlib>

namespace lian::review {
namespace {

using namespace gomoku;
using search::Setup;
using Kind = Reason::Kind;

Reason missedWin(const Setup &before, const MoveReview &review)
{
    const Point first = review.better.front();
    const Threats threats = threatsAt(before, first);
    Kind kind = Kind::MissedWin;
    if (threats.five)
        kind = Kind::MissedFive;
    else if (search::isWin(review.score))
        kind = Kind::SlowerWin;
    else if (threats.openFour)
        kind = Kind::MissedOpenFour;
    else if (isWinByFours(before, review.better))
        kind = Kind::MissedWinByFours;
    return {kind, first, winnersMoves(search::pliesToFive(review.bestScore))};
}

Reason allowedWin(const Setup &after, const MoveReview &review)
{
    const Point first = review.reply.front();
    const Threats threats = threatsAt(after, first);
    Kind kind = Kind::AllowsWin;
    if (threats.five)
        kind = Kind::LeavesFour;
    else if (threats.openFour)
        kind = Kind::LeavesOpenThree;
    else if (threats.fours > 1)
        kind = Kind::AllowsDoubleFour;
    else if (threats.fours > 0 && threats.openThrees > 0)
        kind = Kind::AllowsFourThree;
    else if (isWinByFours(after, review.reply))
        kind = Kind::AllowsWinByFours;
    else if (threats.openThrees > 1)
        kind = Kind::AllowsDoubleThree;
    return {kind, first, winnersMoves(search::pliesToFive(review.score) - 1)};
}

bool isFarFromStones(const Board &board, Point point)
{
    constexpr int reach = 2;
    const auto isNearStone = [&](Point other) {
        return !board.isFree(other) && std::abs(other.x - point.x) <= reach
               && std::abs(other.y - point.y) <= reach;
    };
    return board.count(Stone::None) < board.size() * board.size()
           && std::ranges::none_of(board.points(), isNearStone);
}

Kind lostGround(const Setup &before, Point played, const MoveReview &review)
{
    const Threats made = threatsAt(before, played);
    const Threats missed = threatsAt(before, review.better.front());
    if (made.fours > 0)
        return missed.fours > 0 ? Kind::Weaker : Kind::WastesFour;

    const auto leavesThree = [&](Point point) {
        return findThreat(before.after(point), &Threats::openFour).has_value();
    };
    if (findThreat({before.board, opposite(before.mover), before.rule}, &Threats::openFour)
        && !leavesThree(played) && !leavesThree(review.better.front()))
        return Kind::WrongBlock;
    if (isFarFromStones(before.board, played))
        return Kind::FarFromPlay;
    if (!review.reply.empty() && review.reply.front() == review.better.front())
        return Kind::CedesPoint;
    if (made.openThrees == 0 && missed.fours + missed.openThrees > 0)
        return Kind::MissedAttack;
    return Kind::Weaker;
}

} // namespace

Reason reasonFor(const GameState &before, const MoveReview &review)
{
    if (review.move && before.foulAt(*review.move))
        return {Kind::Foul, *review.move};
    if (review.verdict <= Verdict::Good && search::isLoss(review.bestScore))
        return {Kind::AlreadyLost};
    if (review.verdict <= Verdict::Good && search::isLoss(review.score))
        return {Kind::Hopeless};
    if (review.verdict == Verdict::Best)
        return {};
    if (search::isWin(review.bestScore))
        return missedWin(before, review);
    if (review.verdict == Verdict::Good)
        return {cutsPoorOdds(review.bestScore, review.score) ? Kind::Hopeless : Kind::None};
    if (search::isLoss(review.score) && !review.reply.empty())
        return allowedWin(*before.after(actionFor(review.move)), review);
    return {review.move ? lostGround(before, *review.move, review) : Kind::Weaker,
            review.better.front()};
}

} // namespace lian::review
