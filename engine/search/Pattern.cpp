#include "search/Pattern.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace lian::search {
namespace {

using gomoku::Rule;

enum class Content : std::uint8_t { Free, Own, Enemy, Edge };

/// The cells on one side of the middle, nearest first.
using Side = std::array<Content, windowReach>;
using Sides = std::array<Side, 2>;

Side decodeSide(unsigned bits, Stone colour)
{
    const bool black = colour == Stone::Black;
    const std::array contents{Content::Free, black ? Content::Own : Content::Enemy,
                              black ? Content::Enemy : Content::Own, Content::Edge};
    Side side{};
    for (int i = 0; i < windowReach; ++i)
        side[i] = contents[(bits >> (2 * i)) & 3];
    return side;
}

Side reversed(Side side)
{
    std::ranges::reverse(side);
    return side;
}

/// Numbers what a side shows up to its first obstacle.
int viewOf(const Side &side)
{
    int view = 1;
    for (const Content content : side) {
        if (content == Content::Enemy)
            break;
        if (content == Content::Edge)
            return view + PatternTable::viewCount / 2;
        view = 2 * view + (content == Content::Own ? 1 : 0);
    }
    return view;
}

int indexOf(const Sides &sides)
{
    return viewOf(sides[0]) * PatternTable::viewCount + viewOf(sides[1]);
}

int leadingStones(const Side &side)
{
    return std::ranges::find_if(side, [](Content c) { return c != Content::Own; }) - side.begin();
}

int runLength(const Sides &sides)
{
    return leadingStones(sides[0]) + 1 + leadingStones(sides[1]);
}

/// Calls `visit` with each way to put `content` on a free cell.
template <typename Visit>
void forEachPlacement(Sides sides, Content content, Visit visit)
{
    for (Side &side : sides) {
        for (Content &cell : side) {
            if (cell == Content::Free) {
                cell = content;
                visit(sides);
                cell = Content::Free;
            } else if (cell != Content::Own) {
                break;
            }
        }
    }
}

/// Works out patterns for one colour, from the five downwards.
class Classifier
{
public:
    Classifier(Rule rule, Stone colour)
        : m_foulsApply(rule == Rule::Renju && colour == Stone::Black)
        , m_overlinesWin(rule == Rule::Freestyle || rule == Rule::CaroOverline
                         || (rule == Rule::Renju && !m_foulsApply))
        , m_closedFivesWin(!isCaro(rule))
    {
    }

    Pattern patternOf(const Sides &sides)
    {
        std::optional<Pattern> &known = m_known[indexOf(sides)];
        if (!known)
            known = classify(sides);
        return *known;
    }

private:
    bool isFive(const Sides &sides) const
    {
        const int length = runLength(sides);
        if (length != 5)
            return length > 5 && m_overlinesWin;
        const auto closed = [](const Side &s) { return s[leadingStones(s)] == Content::Enemy; };
        return m_closedFivesWin || !std::ranges::all_of(sides, closed);
    }

    bool canMakeFive(const Sides &sides) const
    {
        bool can = false;
        forEachPlacement(sides, Content::Own, [&](const Sides &s) { can = can || isFive(s); });
        return can;
    }

    Pattern classifyFour(const Sides &sides) const
    {
        bool stoppable = false;
        forEachPlacement(sides, Content::Enemy,
                         [&](const Sides &s) { stoppable = stoppable || !canMakeFive(s); });
        if (stoppable)
            return Pattern::ClosedFour;
        return m_foulsApply && runLength(sides) != 4 ? Pattern::Foul : Pattern::OpenFour;
    }

    Pattern classify(const Sides &sides)
    {
        using enum Pattern;
        if (isFive(sides))
            return Five;
        if (runLength(sides) >= 5)
            return m_foulsApply ? Foul : Dead;

        std::array<int, patternCount> next{};
        forEachPlacement(sides, Content::Own,
                         [&](const Sides &s) { ++next[static_cast<int>(patternOf(s))]; });
        const auto ways = [&next](auto... pattern) {
            return (next[static_cast<int>(pattern)] + ...);
        };

        if (ways(Five) > 0)
            return classifyFour(sides);
        if (ways(OpenFour) > 0)
            return ways(OpenFour) > 1 ? WideThree : OpenThree;
        if (ways(ClosedFour) > 0)
            return ClosedThree;
        if (const int threes = ways(OpenThree, WideThree); threes > 0)
            return std::array{NarrowTwo, OpenTwo, WideTwo}[std::clamp(threes - 2, 0, 2)];
        if (ways(ClosedThree) > 0)
            return ClosedTwo;
        if (ways(NarrowTwo, OpenTwo, WideTwo) > 0)
            return OpenOne;
        return ways(ClosedTwo) > 0 ? ClosedOne : Dead;
    }

    bool m_foulsApply;
    bool m_overlinesWin;
    bool m_closedFivesWin;
    std::array<std::optional<Pattern>, PatternTable::viewCount * PatternTable::viewCount> m_known;
};

} // namespace

PatternTable::PatternTable(Rule rule)
{
    for (const Stone colour : colours) {
        const int half = colour == Stone::Black ? 0 : 16;
        std::array<Side, viewCount> examples{};
        for (unsigned bits = 0; bits < sideCount; ++bits) {
            const Side side = decodeSide(bits, colour);
            examples[viewOf(side)] = side;
            m_lowSide[bits] |= (viewOf(reversed(side)) * viewCount) << half;
            m_highSide[bits] |= viewOf(side) << half;
        }
        Classifier classifier(rule, colour);
        for (const Side &low : examples) {
            for (const Side &high : examples)
                m_patterns[colour][indexOf({low, high})] = classifier.patternOf({low, high});
        }
    }
}

const PatternTable &PatternTable::of(Rule rule)
{
    const auto once = []<Rule Which>() -> const PatternTable & {
        static const PatternTable table(Which);
        return table;
    };
    switch (rule) {
    case Rule::Standard:
        return once.operator()<Rule::Standard>();
    case Rule::Renju:
        return once.operator()<Rule::Renju>();
    case Rule::Caro:
        return once.operator()<Rule::Caro>();
    case Rule::CaroOverline:
        return once.operator()<Rule::CaroOverline>();
    case Rule::Freestyle:
        break;
    }
    return once.operator()<Rule::Freestyle>();
}

} // namespace lian::search
