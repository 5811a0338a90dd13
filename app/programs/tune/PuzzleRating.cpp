#include "programs/tune/PuzzleRating.h"

#include "core/Random.h"
#include "review/Examiner.h"

#include <map>

namespace lian::tune {
namespace {

using gomoku::GameState;
using gomoku::Place;
using review::Puzzle;
using review::Ruling;

constexpr int strengths = 10;
constexpr int triesEach = 6;
constexpr int easiestRating = 400;
constexpr int pointsPerStrength = 200;
/// The network guesses far better than a person, so a win that was not seen counts for little.
constexpr double creditForGuess = 0.25;
/// The pupils are not distracted by a crowded board, as people are.
constexpr int pointsPerStone = 20;
constexpr int stonesAtAGlance = 14;

/// Unlike the levels, a pupil follows no run of fours beyond its depth, as a person cannot either.
search::Limits pupil(int strength, std::uint64_t seed)
{
    return {.nodes = std::int64_t{100} << strength,
            .depth = 1 + strength,
            .handicap = {.noise = 1'500 / (1 + strength), .seed = seed, .seesFours = false}};
}

class Exam
{
public:
    explicit Exam(const Puzzle &puzzle)
        : m_puzzle(puzzle)
    {
    }

    /// From 0 to 1. A pupil sees wins of two moves, and one more for each strength.
    double mark(int strength, std::uint64_t seed)
    {
        const search::Limits limits = pupil(strength, seed);
        if (!isPassedBy(limits))
            return 0;
        m_pupil.forget();
        const bool isSeen =
            m_puzzle.winIn() <= 2 + strength
            && search::isWin(m_pupil.search(m_puzzle.position, limits).lines.front().score);
        return isSeen || m_puzzle.goal == review::Goal::Defend ? 1 : creditForGuess;
    }

private:
    /// With no wrong move, and at most two moves more than the solution has.
    bool isPassedBy(const search::Limits &limits)
    {
        GameState now = m_puzzle.position;
        for (int move = 0; move < m_puzzle.winIn() + 2; ++move) {
            m_pupil.forget();
            const Point point = m_pupil.search(now, limits).lines.front().moves.front();
            const GameState after = *now.after(Place{point});
            const auto [known, isNew] = m_rulings.try_emplace(review::formatPosition(after));
            if (isNew)
                known->second = m_examiner.rule(m_puzzle, now, point);
            if (known->second.kind != Ruling::Kind::GoesOn)
                return known->second.kind == Ruling::Kind::Solved;
            now = *after.after(Place{known->second.reply.front()});
        }
        return false;
    }

    const Puzzle &m_puzzle;
    search::Engine m_pupil{1 << 18};
    search::Engine m_solver{4 << 20};
    review::Examiner m_examiner{m_solver, 10'000};
    std::map<std::string, Ruling> m_rulings; ///< By the position after the move.
};

} // namespace

int measureRating(const Puzzle &puzzle)
{
    Exam exam(puzzle);
    Random random(1);
    double failures = 0;
    for (int strength = 0; strength < strengths; ++strength) {
        for (int attempt = 0; attempt < triesEach; ++attempt)
            failures += 1 - exam.mark(strength, random.next());
    }
    const auto stones = static_cast<int>(puzzle.position.moves().size());
    return easiestRating + static_cast<int>(failures * pointsPerStrength / triesEach)
           + pointsPerStone * std::max(stones - stonesAtAGlance, 0);
}

} // namespace lian::tune
