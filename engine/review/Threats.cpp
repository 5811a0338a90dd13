#include "review/Threats.h"

#include "search/WinByFours.h"

#include <algorithm>
#include <set>

namespace lian::review {
namespace {

using namespace gomoku;
using search::Setup;

/// Tries stones of the mover's colour on a copy of the board.
class Trial
{
public:
    explicit Trial(Setup setup)
        : m_setup(std::move(setup))
    {
    }

    /// `look()` with a stone on the point; no rows if it may not go there.
    template <typename Look>
    Rows with(Point point, Look look)
    {
        if (!isPlayable(m_setup, point))
            return {};
        m_setup.board.set(point, m_setup.mover);
        Rows seen = look();
        m_setup.board.set(point, Stone::None);
        return seen;
    }

    Rows rowsThrough(Point stone)
    {
        if (auto five = winningLine(m_setup.board, m_setup.rule, stone); !five.empty())
            return {row(Row::Kind::Five, std::move(five))};
        Rows rows;
        for (const Point step : lineDirections) {
            const Rows fours = foursAlong(stone, step);
            std::ranges::copy(fours.empty() ? threeAlong(stone, step) : fours,
                              std::back_inserter(rows));
        }
        return rows;
    }

    Rows twosThrough(Point stone)
    {
        Rows rows;
        for (const Point step : lineDirections) {
            if (foursAlong(stone, step).empty() && threeAlong(stone, step).empty())
                std::ranges::copy(twoAlong(stone, step), std::back_inserter(rows));
        }
        return rows;
    }

private:
    Row row(Row::Kind kind, std::vector<Point> stones) const
    {
        std::ranges::sort(stones);
        return {kind, m_setup.mover, std::move(stones)};
    }

    /// The row that was there before the stone on `added`.
    Rows without(Point added, Row::Kind kind, std::vector<Point> stones) const
    {
        return std::erase(stones, added) > 0 ? Rows{row(kind, std::move(stones))} : Rows();
    }

    /// The first point past the run of stones that goes from `stone` along `step`.
    Point endOfRun(Point stone, Point step) const
    {
        while (m_setup.board.holds(stone, m_setup.mover))
            stone = stone + step;
        return stone;
    }

    /// A line can hold two fours, which share the stone.
    Rows foursAlong(Point stone, Point step)
    {
        Rows fours;
        for (const Point way : {step, -step}) {
            const Point end = endOfRun(stone, way);
            if (!m_setup.board.isFree(end))
                continue;
            // A five is never a foul.
            m_setup.board.set(end, m_setup.mover);
            std::vector<Point> five = winningLine(m_setup.board, m_setup.rule, end);
            m_setup.board.set(end, Stone::None);
            if (std::ranges::count(five, stone) > 0)
                fours.push_back(without(end, Row::Kind::Four, std::move(five)).front());
        }
        std::vector<Point> run;
        for (Point p = endOfRun(stone, -step) + step; m_setup.board.holds(p, m_setup.mover);
             p = p + step)
            run.push_back(p);
        constexpr std::size_t four = 4;
        return fours.size() == 2 && run.size() == four ? Rows{row(Row::Kind::OpenFour, run)}
                                                       : fours;
    }

    Rows threeAlong(Point stone, Point step)
    {
        for (const Point way : {step, -step}) {
            const Point end = endOfRun(stone, way);
            const Rows fours = with(end, [&] { return foursAlong(stone, step); });
            if (!fours.empty() && fours.front().kind == Row::Kind::OpenFour)
                return without(end, Row::Kind::OpenThree, fours.front().stones);
        }
        return {};
    }

    Rows twoAlong(Point stone, Point step)
    {
        for (const int distance : {1, -1, 2, -2}) {
            const Point added = stone + step * distance;
            if (const Rows three = with(added, [&] { return threeAlong(stone, step); });
                !three.empty())
                return without(added, Row::Kind::OpenTwo, three.front().stones);
        }
        return {};
    }

    Setup m_setup;
};

Threat threatOf(const Rows &rows)
{
    const auto count = [&](Row::Kind kind) { return std::ranges::count(rows, kind, &Row::kind); };
    const auto fours = count(Row::Kind::Four);
    const auto threes = count(Row::Kind::OpenThree);
    if (count(Row::Kind::Five) > 0)
        return Threat::Five;
    if (count(Row::Kind::OpenFour) > 0)
        return Threat::OpenFour;
    if (fours > 1)
        return Threat::DoubleFour;
    if (fours > 0)
        return threes > 0 ? Threat::FourThree : Threat::Four;
    if (threes > 0)
        return threes > 1 ? Threat::DoubleThree : Threat::OpenThree;
    return Threat::None;
}

} // namespace

Rows rowsAt(const Setup &setup, Point point)
{
    Trial trial(setup);
    return trial.with(point, [&] { return trial.rowsThrough(point); });
}

Rows openTwosAt(const Setup &setup, Point point)
{
    Trial trial(setup);
    return trial.with(point, [&] { return trial.twosThrough(point); });
}

Rows rowsOn(const Board &board, Rule rule)
{
    std::set<Row> rows;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        Trial trial({board, colour, rule});
        for (const Point stone : board.stones(colour))
            std::ranges::move(trial.rowsThrough(stone), std::inserter(rows, rows.end()));
    }
    std::erase_if(rows, [](const Row &row) { return row.kind == Row::Kind::Five; });
    return {rows.begin(), rows.end()};
}

Threat threatAt(const Setup &setup, Point point)
{
    const Threat made = threatOf(rowsAt(setup, point));
    if (made != Threat::None || !isPlayable(setup, point))
        return made;
    return !easyFours(afterPass(setup.after(point))).empty() && easyFours(setup).empty()
               ? Threat::Quiet
               : Threat::None;
}

Setup afterPass(const Setup &setup)
{
    return {setup.board, opposite(setup.mover), setup.rule};
}

bool isPlayable(const Setup &setup, Point point)
{
    const bool foulsApply = setup.rule == Rule::Renju && setup.mover == Stone::Black;
    return setup.board.isFree(point) && !(foulsApply && foulAt(setup.board, point));
}

bool facesOpenThree(const Setup &setup)
{
    return std::ranges::any_of(rowsOn(setup.board, setup.rule), [&](const Row &row) {
        return row.kind == Row::Kind::OpenThree && row.colour != setup.mover;
    });
}

std::optional<Point> fivePoint(const Setup &setup)
{
    Board board = setup.board;
    for (const Point point : board.points()) {
        if (!board.isFree(point))
            continue;
        board.set(point, setup.mover);
        if (!winningLine(board, setup.rule, point).empty())
            return point;
        board.set(point, Stone::None);
    }
    return std::nullopt;
}

std::vector<Point> easyFours(const Setup &setup)
{
    return search::findWinByFours(setup, {.nodes = 2'000}).line;
}

} // namespace lian::review
