#include "programs/tune/PuzzleCourse.h"

#include "core/Names.h"
#include "gomoku/Symmetry.h"
#include "programs/tune/Parallel.h"
#include "programs/tune/PuzzleRating.h"
#include "review/PuzzleMiner.h"

#include <iostream>
#include <map>
#include <set>

namespace lian::tune {
namespace {

using gomoku::Rule;
using review::Puzzle;
using review::Theme;

constexpr std::size_t tableBytes = 4 << 20;

/// A rule, a main theme, and whether the win is long.
using Sort = std::tuple<Rule, Theme, bool>;
using Quotas = std::map<Sort, int>;

Sort sortOf(const Puzzle &puzzle)
{
    return {puzzle.position.rules().rule, puzzle.themes.front(), puzzle.winIn() > 6};
}

Quotas quotas()
{
    struct Quota
    {
        Theme theme = Theme::OpenFour;
        int freestyle = 0;
        int renju = 0;
        bool isLong = false;
    };
    using enum Theme;
    constexpr std::array<Quota, 15> table{{
        {.theme = OpenFour, .freestyle = 45, .renju = 10},
        {.theme = FourThree, .freestyle = 70, .renju = 30},
        {.theme = DoubleThree, .freestyle = 35, .renju = 8},
        {.theme = DoubleFour, .freestyle = 12, .renju = 4},
        {.theme = WinByFours, .freestyle = 110, .renju = 45},
        {.theme = WinByFours, .freestyle = 25, .renju = 12, .isLong = true},
        {.theme = WinByThreats, .freestyle = 80, .renju = 35},
        {.theme = WinByThreats, .freestyle = 60, .renju = 20, .isLong = true},
        {.theme = QuietThreat, .freestyle = 25, .renju = 10},
        {.theme = QuietThreat, .freestyle = 15, .renju = 5, .isLong = true},
        {.theme = FoulTrap, .renju = 40},
        {.theme = BlockThree, .freestyle = 80, .renju = 20},
        {.theme = StopDoubleThreat, .freestyle = 60, .renju = 20},
        {.theme = StopFours, .freestyle = 40, .renju = 15},
        {.theme = DefendWithFour, .freestyle = 15, .renju = 5},
    }};
    Quotas all;
    for (const Quota &quota : table) {
        all[{Rule::Freestyle, quota.theme, quota.isLong}] = quota.freestyle;
        all[{Rule::Renju, quota.theme, quota.isLong}] = quota.renju;
    }
    return all;
}

/// The simpler the idea, the barer its board must be.
std::size_t mostStones(const Puzzle &puzzle)
{
    if (puzzle.has(Theme::FoulTrap) || puzzle.has(Theme::DefendWithFour))
        return 36;
    if (puzzle.goal == review::Goal::Defend || puzzle.themes.front() == Theme::DoubleFour)
        return 28;
    return 6 + 6 * puzzle.winIn();
}

class Quarry
{
public:
    /// False if it has that position, in any orientation and place.
    bool add(const Puzzle &puzzle)
    {
        if (!m_figures.insert(figureOf(puzzle.position.board())).second)
            return false;
        --m_wanted[sortOf(puzzle)];
        puzzles.push_back(puzzle);
        return true;
    }

    bool wants(const Puzzle &puzzle) const
    {
        const auto quota = m_wanted.find(sortOf(puzzle));
        return quota != m_wanted.end() && quota->second > 0
               && puzzle.position.moves().size() <= mostStones(puzzle);
    }

    int shortfall(Rule rule) const
    {
        int sum = 0;
        for (const auto &[sort, count] : m_wanted)
            sum += std::get<Rule>(sort) == rule ? std::max(count, 0) : 0;
        return sum;
    }

    std::vector<Puzzle> puzzles;

private:
    Quotas m_wanted = quotas();
    std::set<gomoku::Figure> m_figures;
};

/// In rounds, so that the result does not depend on the number of threads.
void mine(Quarry &quarry, Rule rule, Random &random, int games, int threads, std::ostream &log)
{
    constexpr int gamesPerRound = 40;
    for (int round = 0; round < games / gamesPerRound && quarry.shortfall(rule) > 0; ++round) {
        std::vector<std::optional<Puzzle>> found(gamesPerRound);
        const std::uint64_t seed = random.next();
        inParallel(gamesPerRound, threads, [&](int game) {
            search::Engine engine(tableBytes);
            Random own(Random(seed + game).next());
            found[game] = minePuzzle(engine, rule, own, std::bind_front(&Quarry::wants, &quarry));
        });
        for (const std::optional<Puzzle> &puzzle : found) {
            if (puzzle && quarry.wants(*puzzle))
                quarry.add(*puzzle);
        }
        log << nameOf(rule) << ": " << quarry.shortfall(rule) << " to go\n";
    }
}

} // namespace

bool fillCourse(std::istream &in, std::uint64_t seed, int games, int threads, std::ostream &out,
                std::ostream &log)
{
    Quarry quarry;
    search::Engine engine(tableBytes);
    for (std::string row; std::getline(in, row);) {
        if (row == review::courseHeader)
            continue;
        std::optional<Puzzle> puzzle = review::parseCourseRow(row);
        if (puzzle)
            puzzle->themes = themesOf(engine, *puzzle);
        if (!puzzle || !quarry.add(*puzzle)) {
            log << "Unsound or repeated: " << row << '\n';
            return false;
        }
    }
    Random random(seed);
    for (const Rule rule : {Rule::Freestyle, Rule::Renju})
        mine(quarry, rule, random, games, threads, log);

    std::vector<Puzzle> &puzzles = quarry.puzzles;
    inParallel(static_cast<int>(puzzles.size()), threads, [&](int index) {
        if (puzzles[index].rating == 0)
            puzzles[index].rating = measureRating(puzzles[index]);
    });
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    out << review::courseHeader << '\n';
    for (const Puzzle &puzzle : puzzles)
        out << formatCourseRow(puzzle) << '\n';
    return true;
}

} // namespace lian::tune
