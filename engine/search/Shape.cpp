#include "search/Shape.h"

#include <algorithm>
#include <vector>

namespace lian::search {
namespace {

/// A crossing's patterns, strongest first.
using ShapePatterns = Crossing;

Threat threatOf(const ShapePatterns &patterns)
{
    const Pattern best = patterns[0];
    const Pattern second = patterns[1];
    if (best == Pattern::Five)
        return Threat::Five;
    if (best == Pattern::OpenFour || second == Pattern::ClosedFour)
        return Threat::OpenFour;
    if (best == Pattern::ClosedFour) {
        if (isOpenThree(second))
            return Threat::FourThree;
        return second >= Pattern::NarrowTwo ? Threat::FourAndMore : Threat::Four;
    }
    if (isOpenThree(best))
        return isOpenThree(second) ? Threat::DoubleThree : Threat::Three;
    return Threat::None;
}

Shape shapeOf(const ShapePatterns &patterns, bool foulsApply)
{
    if (!foulsApply || patterns[0] == Pattern::Five)
        return {threatOf(patterns), false};
    if (isFour(patterns[1]) || std::ranges::count(patterns, Pattern::Foul) > 0)
        return {Threat::None, true};
    return {threatOf(patterns), std::ranges::count_if(patterns, isOpenThree) > 1};
}

std::vector<ShapePatterns> allShapes()
{
    std::vector<ShapePatterns> shapes;
    for (int a = 0; a < patternCount; ++a) {
        for (int b = 0; b <= a; ++b) {
            for (int c = 0; c <= b; ++c) {
                for (int d = 0; d <= c; ++d)
                    shapes.push_back({Pattern(a), Pattern(b), Pattern(c), Pattern(d)});
            }
        }
    }
    return shapes;
}

} // namespace

ShapeTable::ShapeTable(bool foulsApply)
{
    for (ShapePatterns patterns : allShapes()) {
        const Shape shape = shapeOf(patterns, foulsApply);
        do {
            m_shapes[indexOf(patterns)] = shape;
        } while (std::ranges::prev_permutation(patterns).found);
    }
}

const ShapeTable &ShapeTable::of(gomoku::Rule rule, Stone colour)
{
    if (rule == gomoku::Rule::Renju && colour == Stone::Black) {
        static const ShapeTable withFouls(true);
        return withFouls;
    }
    static const ShapeTable plain(false);
    return plain;
}

} // namespace lian::search
