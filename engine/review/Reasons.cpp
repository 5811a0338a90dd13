#include "review/Reasons.h"

#include <algorithm>
#include <cstdlib>

namespace lian::review {
namespace {

using namespace gomoku;
using search::Setup;
using Kind = Reason::Kind;

Reason byWin(Kind kind, const Setup &setup, const std::vector<Point> &line)
{
    return {kind, line.front(), Threat::None, attackOf(setup, line), rowsAt(setup, line.front())};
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

/// The threat that the opponent's expected answer makes, after the first stone of a line.
Threat answeringThreat(const Setup &before, Point move, std::span<const Point> answer)
{
    return answer.empty() ? Threat::None : threatAt(before.after(move), answer.front());
}

/// Where the played move was itself forcing, or had to defend.
std::optional<Reason> misusedTempo(const Setup &before, Point played, Point better)
{
    const Threat made = threatAt(before, played);
    if (hasFour(made) && !hasFour(threatAt(before, better)))
        return Reason{.kind = Kind::WastesFour, .point = better, .rows = rowsAt(before, played)};
    const auto stopsThree = [&](Point point) {
        return !facesOpenThree(afterPass(before.after(point)));
    };
    if (facesOpenThree(before) && stopsThree(played) && stopsThree(better))
        return Reason{Kind::WrongBlock, better};
    const Setup passed = afterPass(before);
    if (!easyFours(passed).empty() && easyFours(before.after(played)).empty()
        && easyFours(before.after(better)).empty())
        return Reason{Kind::WrongDefence, better};
    if (made == Threat::OpenThree && threatAt(before, better) != Threat::OpenThree)
        return Reason{.kind = Kind::WastesThree, .point = better, .rows = rowsAt(before, played)};
    return std::nullopt;
}

/// Nothing is proved, so this names what the better move does and the played one does not.
Reason lostGround(const Setup &before, Point played, const MoveReview &review)
{
    const Point better = review.better.front();
    if (auto reason = misusedTempo(before, played, better))
        return *std::move(reason);
    if (isFarFromStones(before.board, played))
        return {Kind::FarFromPlay, better};

    if (const Threat missed = threatAt(before, better); missed > threatAt(before, played))
        return {Kind::MissedAttack, better, missed, {}, rowsAt(before, better)};
    const Threat answer = answeringThreat(before, played, review.reply);
    if (answer > answeringThreat(before, better, std::span(review.better).subspan(1))) {
        const Point point = review.reply.front();
        return {Kind::CedesInitiative, point, answer, {}, rowsAt(before.after(played), point)};
    }
    const Setup passed = afterPass(before);
    if (const Threat stopped = threatAt(passed, better); stopped > threatAt(passed, played))
        return {Kind::MissedBlock, better, stopped, {}, rowsAt(passed, better)};

    if (Rows twos = openTwosAt(before, better); twos.size() > openTwosAt(before, played).size())
        return {.kind = Kind::MissedShape, .point = better, .rows = std::move(twos)};
    if (!review.reply.empty() && review.reply.front() == better)
        return {Kind::CedesPoint, better};
    if (Rows twos = openTwosAt(passed, better); twos.size() > openTwosAt(passed, played).size())
        return {.kind = Kind::CedesShape, .point = better, .rows = std::move(twos)};
    return {Kind::Weaker, better};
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
    if (search::isWin(review.bestScore)
        && (review.verdict > Verdict::Good || search::isWin(review.score))) {
        const bool isOnlySlower = search::isWin(review.score) && !fivePoint(before);
        return byWin(isOnlySlower ? Kind::SlowerWin : Kind::MissedWin, before, review.better);
    }
    if (review.verdict == Verdict::Good)
        return {cutsPoorOdds(review.bestScore, review.score) ? Kind::Hopeless : Kind::None};
    if (search::isLoss(review.score) && !review.reply.empty())
        return byWin(Kind::AllowsWin, *before.after(actionFor(review.move)), review.reply);
    return review.move ? lostGround(before, *review.move, review)
                       : Reason{Kind::Weaker, review.better.front()};
}

Theme themeToMake(const Attack &attack)
{
    switch (attack.kind) {
    case Attack::Kind::Five:
        return Theme::Five;
    case Attack::Kind::OpenFour:
        return Theme::OpenFour;
    case Attack::Kind::DoubleThreat:
        if (attack.first.threat == Threat::DoubleThree)
            return Theme::DoubleThree;
        return attack.first.threat == Threat::FourThree ? Theme::FourThree : Theme::DoubleFour;
    case Attack::Kind::FoulTrap:
        return Theme::FoulTrap;
    case Attack::Kind::Fours:
        return Theme::WinByFours;
    case Attack::Kind::Threats:
    case Attack::Kind::Unnamed:
        break;
    }
    return attack.first.threat == Threat::Quiet ? Theme::QuietThreat : Theme::WinByThreats;
}

Theme themeToStop(const Attack &attack)
{
    switch (attack.kind) {
    case Attack::Kind::Five:
        return Theme::BlockFour;
    case Attack::Kind::OpenFour:
        return Theme::BlockThree;
    case Attack::Kind::DoubleThreat:
        return Theme::StopDoubleThreat;
    case Attack::Kind::FoulTrap:
        return Theme::FoulTrap;
    case Attack::Kind::Fours:
        return Theme::StopFours;
    case Attack::Kind::Threats:
    case Attack::Kind::Unnamed:
        break;
    }
    return Theme::WinByThreats;
}

Theme themeToLearn(const Reason &reason)
{
    switch (reason.kind) {
    case Kind::Foul:
        return Theme::Fouls;
    case Kind::MissedWin:
    case Kind::SlowerWin:
        return themeToMake(reason.attack);
    case Kind::AllowsWin:
        // Which end to block comes after seeing that there is a three at all.
        return reason.attack.kind == Attack::Kind::OpenFour ? Theme::OpenThree
                                                            : themeToStop(reason.attack);
    case Kind::WastesFour:
    case Kind::WastesThree:
        return Theme::SaveFours;
    case Kind::WrongBlock:
        return Theme::BlockThree;
    case Kind::WrongDefence:
        return Theme::StopFours;
    case Kind::MissedAttack:
    case Kind::CedesInitiative:
        return Theme::Initiative;
    default:
        return Theme::Shape;
    }
}

} // namespace lian::review
