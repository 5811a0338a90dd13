#include "search/network/Sight.h"

#include <algorithm>
#include <vector>

namespace lian::search::network {
namespace {

constexpr int beyondEdge = 3;

/// The cells on one side of a window, nearest first.
using Side = std::array<int, windowReach>;

std::vector<Side> allSides()
{
    std::vector<Side> sides;
    for (int bits = 0; bits < 1 << (2 * sightReach); ++bits) {
        Side side{};
        for (int i = 0; i < sightReach; ++i)
            side[i] = bits >> (2 * i) & 3;
        if (side[sightReach - 1] == beyondEdge)
            side[sightReach] = beyondEdge;
        const auto comesBack = [](int near, int far) { return near == beyondEdge && far != near; };
        if (std::ranges::adjacent_find(side, comesBack) == side.end())
            sides.push_back(side);
    }
    return sides;
}

Window windowOf(const Side &low, const Side &high)
{
    Window window = 0;
    for (int i = 0; i < windowReach; ++i) {
        window |= static_cast<Window>(low[i]) << (2 * (windowReach - 1 - i));
        window |= static_cast<Window>(high[i]) << (2 * (windowReach + 1 + i));
    }
    return window;
}

} // namespace

SightTable::SightTable()
{
    const std::vector<Side> sides = allSides();
    Sight next = 0;
    for (int a = 0; a < sideCount; ++a) {
        for (int b = 0; b <= a; ++b) {
            m_examples[next] = windowOf(sides[a], sides[b]);
            m_sights[sightKeyOf(m_examples[next])] = next;
            m_sights[sightKeyOf(windowOf(sides[b], sides[a]))] = next;
            ++next;
        }
    }
    for (int sight = 0; sight < sightCount; ++sight)
        m_inverses[sight] = at(example(sight) ^ 3 * stonesOf(example(sight)));
}

const SightTable &SightTable::instance()
{
    static const SightTable table;
    return table;
}

} // namespace lian::search::network
