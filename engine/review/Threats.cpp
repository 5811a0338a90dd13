#include "review/Threats.h"

#include <algorithm>

namespace lian::review {
namespace {

using namespace gomoku;

/// Tries stones of the mover's colour on a copy of the board.
class Trial
{
public:
    explicit Trial(search::Setup setup)
        : m_setup(std::move(setup))
    {
    }

    /// `look()` with a stone on the point; an empty answer if it may not go there.
    template <typename Look>
    auto with(Point point, Look look) -> decltype(look())
    {
        Board &board = m_setup.board;
        const bool foulsApply = m_setup.rule == Rule::Renju && m_setup.mover == Stone::Black;
        if (!board.isFree(point) || (foulsApply && foulAt(board, point)))
            return {};
        board.set(point, m_setup.mover);
        const auto seen = look();
        board.set(point, Stone::None);
        return seen;
    }

    Threats threatsOf(Point stone)
    {
        Threats threats{.five = !winningLine(m_setup.board, m_setup.rule, stone).empty()};
        for (const Point step : lineDirections) {
            const int fours = countFours(stone, step);
            threats.fours += fours;
            threats.openFour = threats.openFour || fours > 1;
            threats.openThrees += fours == 0 && isOpenThree(stone, step) ? 1 : 0;
        }
        return threats;
    }

private:
    /// The first point past the run of stones that goes from `stone` along `step`.
    Point endOfRun(Point stone, Point step) const
    {
        while (m_setup.board.holds(stone, m_setup.mover))
            stone = stone + step;
        return stone;
    }

    int countFours(Point stone, Point step)
    {
        return static_cast<int>(std::ranges::count_if(std::array{step, -step}, [&](Point way) {
            const Point end = endOfRun(stone, way);
            return with(end, [&] {
                return std::ranges::count(winningLine(m_setup.board, m_setup.rule, end), stone) > 0;
            });
        }));
    }

    bool isOpenThree(Point stone, Point step)
    {
        return std::ranges::any_of(std::array{step, -step}, [&](Point way) {
            return with(endOfRun(stone, way), [&] { return countFours(stone, step) > 1; });
        });
    }

    search::Setup m_setup;
};

} // namespace

Threats threatsAt(const search::Setup &setup, Point point)
{
    Trial trial(setup);
    return trial.with(point, [&] { return trial.threatsOf(point); });
}

std::optional<Point> findThreat(const search::Setup &setup, bool Threats::*threat)
{
    for (const Point point : setup.board.points()) {
        if (setup.board.isFree(point) && threatsAt(setup, point).*threat)
            return point;
    }
    return std::nullopt;
}

} // namespace lian::review
