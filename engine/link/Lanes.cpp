#include "link/Lanes.h"

namespace lian::link {
namespace {

constexpr Point upward{0, -1};
constexpr Point downward{0, 1};
constexpr Point leftward{-1, 0};
constexpr Point rightward{1, 0};

/// The way that a tile on `p` slides in a shift of one pass.
Point pullAt(Point p, Point middle, Shift shift)
{
    const bool top = p.y < middle.y;
    const bool leftHalf = p.x < middle.x;
    switch (shift) {
    case Shift::Down:
        return downward;
    case Shift::Up:
        return upward;
    case Shift::Left:
        return leftward;
    case Shift::Right:
        return rightward;
    case Shift::SplitVertical:
        return top ? upward : downward;
    case Shift::SplitHorizontal:
        return leftHalf ? leftward : rightward;
    case Shift::GatherVertical:
        return top ? downward : upward;
    case Shift::GatherHorizontal:
        return leftHalf ? rightward : leftward;
    case Shift::ShearHorizontal:
        return top ? leftward : rightward;
    case Shift::ShearVertical:
        return leftHalf ? downward : upward;
    case Shift::None:
    case Shift::Outward:
    case Shift::Inward:
        break;
    }
    return {};
}

void addPass(std::vector<Lane> &lanes, const Grid<Cell> &cells, Shift shift)
{
    const Point middle{cells.width() / 2, cells.height() / 2};
    for (const Point front : cells.points()) {
        const Point pull = pullAt(front, middle, shift);
        const auto inLane = [&](Point p) {
            return cells.contains(p) && !cells[p].isSolid() && pullAt(p, middle, shift) == pull;
        };
        if (inLane(front + pull))
            continue;
        int length = 0;
        while (inLane(front - pull * length))
            ++length;
        if (length > 1)
            lanes.push_back({front, -pull, length});
    }
}

} // namespace

std::vector<Lane> lanesOf(const Grid<Cell> &cells, Shift shift)
{
    std::vector<Lane> lanes;
    if (shift == Shift::Outward) {
        addPass(lanes, cells, Shift::SplitVertical);
        addPass(lanes, cells, Shift::SplitHorizontal);
    } else if (shift == Shift::Inward) {
        addPass(lanes, cells, Shift::GatherVertical);
        addPass(lanes, cells, Shift::GatherHorizontal);
    } else if (shift != Shift::None) {
        addPass(lanes, cells, shift);
    }
    return lanes;
}

} // namespace lian::link
