#include "programs/tune/Calibration.h"

#include "programs/tune/Openings.h"
#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

#include <ostream>

namespace lian::tune {
namespace {

/// Always for the side that the engine favoured.
struct Forecast
{
    search::Score score = 0;
    double result = 0;
    int stones = 0;
};

std::vector<Forecast> forecastsIn(const std::vector<Game> &games)
{
    std::vector<Forecast> forecasts;
    for (const Game &game : games) {
        for (int ply = 0; ply < std::ssize(game.turns); ++ply) {
            const std::optional<search::Score> score = game.turns[ply].score;
            if (!score || search::isProven(*score))
                continue;
            const bool cameTrue = (game.winner == Game::colourAt(ply)) == (*score >= 0);
            const double result = game.winner == gomoku::Stone::None ? 0.5 : cameTrue;
            forecasts.push_back({std::abs(search::calibrated(*score, ply)), result, ply});
        }
    }
    return forecasts;
}

/// Logistic regression through the origin, by Newton's method.
double bestScale(const std::vector<Forecast> &forecasts)
{
    double perPoint = 0;
    for (int round = 0; round < 30; ++round) {
        double slope = 0;
        double curvature = 0;
        for (const auto [score, result, stones] : forecasts) {
            const double chance = 1 / (1 + std::exp(-perPoint * score));
            slope += (result - chance) * score;
            curvature += chance * (1 - chance) * score * score;
        }
        perPoint += slope / curvature;
    }
    return 1 / perPoint;
}

} // namespace

void calibrate(int games, int nodes, int threads, std::uint64_t seed, std::ostream &out)
{
    std::vector<Game> played(games);
    inParallel(games, threads, [&](int index) {
        search::Engine engine(4 * smallTable);
        Random random = randomFor(seed, index);
        played[index] = playGame(engine, randomRules(random), nodes, 0, random);
    });

    struct Band
    {
        int count = 0;
        double chances = 0;
        double results = 0;
    };
    std::array<Band, 11> bands{};
    const std::vector<Forecast> forecasts = forecastsIn(played);
    for (const auto [score, result, stones] : forecasts) {
        const double chance = search::winningChance(score);
        Band &band = bands[std::lround(10 * chance)];
        band = {band.count + 1, band.chances + chance, band.results + result};
    }
    for (const auto [count, chances, results] : bands) {
        if (count > 0) {
            out << "Said " << std::lround(100 * chances / count) << "%, scored "
                << std::lround(100 * results / count) << "%, in " << count << " positions\n";
        }
    }
    for (const auto &[fewest, most] : {std::pair(0, 19), std::pair(20, 39), std::pair(40, 999)}) {
        std::vector<Forecast> stage = forecasts;
        std::erase_if(stage, [low = fewest, high = most](const Forecast &forecast) {
            return forecast.stones < low || forecast.stones > high;
        });
        if (!stage.empty())
            out << "From " << fewest << " stones the results fit " << std::lround(bestScale(stage))
                << " points a logit.\n";
    }
}

} // namespace lian::tune
