#include "review/Idea.h"

#include "core/Random.h"
#include "review/ForcedWin.h"

namespace lian::review {

using search::Setup;

namespace {

std::optional<Idea> defensiveIdea(const Setup &setup, Point move, Threat made)
{
    if (!isThreatened(setup))
        return std::nullopt;
    if (hasFour(made))
        return Idea::GainTime;
    return facesOpenThree(setup) && movesToPlainWin(setup.after(move)) != 2 ? Idea::BlockThree
                                                                            : Idea::StopWin;
}

} // namespace

Idea ideaOf(const Setup &setup, Point move)
{
    const Threat made = threatAt(setup, move);
    if (made == Threat::Five)
        return Idea::MakeFive;
    if (fivePoint(afterPass(setup)))
        return fivePoint(setup.after(move)) ? Idea::TooLate : Idea::BlockFour;
    if (made == Threat::OpenFour)
        return Idea::MakeOpenFour;
    if (isDouble(made))
        return Idea::DoubleThreat;
    if (made == Threat::Four && !easyFours(setup).empty())
        return Idea::WinByFours;
    if (const auto idea = defensiveIdea(setup, move, made))
        return *idea;
    if (made == Threat::Quiet)
        return Idea::QuietThreat;
    if (made != Threat::None)
        return made == Threat::Four ? Idea::MakeFour : Idea::MakeThree;
    return threatAt(afterPass(setup), move) != Threat::None ? Idea::Obstruct : Idea::Build;
}

Area areaAround(const gomoku::Board &board, Point move)
{
    constexpr int side = 4;
    Random random(static_cast<std::uint64_t>(board.count(gomoku::Stone::None)) * board.size()
                  + move.x);
    const auto start = [&](int at) {
        return std::clamp(at - random.below(side), 0, board.size() - side);
    };
    const Point corner{start(move.x), start(move.y)};
    return {corner, corner + Point{side - 1, side - 1}};
}

} // namespace lian::review
