#include "programs/tune/MarginTuner.h"

#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

#include <QStringList>

#include <ostream>

namespace lian::tune {
namespace {

using search::Margins;

struct Knob
{
    const char *name;
    int Margins::*member;
    int step; ///< A change that is worth a few Elo.
    int least = 0; ///< Below this a search may not end.
};

constexpr auto knobs = std::to_array<Knob>({
    {"futilityPerPly", &Margins::futilityPerPly, 14},
    {"doubtWeight", &Margins::doubtWeight, 6},
    {"futilityRelief", &Margins::futilityRelief, 22},
    {"distrust", &Margins::distrust, 10},
    {"leastRazoring", &Margins::leastRazoring, 45},
    {"razoringPerPly", &Margins::razoringPerPly, 35},
    {"leastTenthsOfMoves", &Margins::leastTenthsOfMoves, 14},
    {"tenthsOfMovesPerPly", &Margins::tenthsOfMovesPerPly, 7},
    {"leastShortfall", &Margins::leastShortfall, 110},
    {"shortfallPerPly", &Margins::shortfallPerPly, 40},
    {"allAttacksDepth", &Margins::allAttacksDepth, 14},
    {"latenessWeight", &Margins::latenessWeight, 25},
    {"shortfallWeight", &Margins::shortfallWeight, 45},
    {"cutReduction", &Margins::cutReduction, 7},
    {"principalRelief", &Margins::principalRelief, 8},
    {"attackRelief", &Margins::attackRelief, 6},
    {"unfamiliarDepth", &Margins::unfamiliarDepth, 20},
    {"unfamiliarReduction", &Margins::unfamiliarReduction, 6},
    {"attackCost", &Margins::attackCost, 3, 4},
    {"defenceCost", &Margins::defenceCost, 3, 1},
    {"counterFourCost", &Margins::counterFourCost, 3, 1},
    {"threeOverrun", &Margins::threeOverrun, 10},
    {"singularDepth", &Margins::singularDepth, 20, 48},
    {"singularExtension", &Margins::singularExtension, 5},
    {"singularPerPly", &Margins::singularPerPly, 4},
    {"historyWeight", &Margins::historyWeight, 4},
    {"aspirationWindow", &Margins::aspirationWindow, 14, 4},
});

/// For each knob, in its steps.
using Shifts = std::array<double, knobs.size()>;

Margins shifted(Margins margins, const Shifts &shifts, const Shifts &more = {}, int times = 0)
{
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        int &value = margins.*knobs[i].member;
        value += static_cast<int>(std::lround((shifts[i] + times * more[i]) * knobs[i].step));
        value = std::max(value, knobs[i].least);
    }
    return margins;
}

} // namespace

std::optional<Margins> parseMargins(const QString &changes)
{
    Margins margins;
    for (const QString &change : changes.split(u',', Qt::SkipEmptyParts)) {
        const QString name = change.section(u'=', 0, 0).trimmed();
        const auto knob =
            std::ranges::find_if(knobs, [&](const Knob &k) { return name == k.name; });
        bool isNumber = false;
        const int value = change.section(u'=', 1).toShort(&isNumber);
        if (knob == knobs.end() || !isNumber || value < knob->least)
            return std::nullopt;
        margins.*knob->member = value;
    }
    return margins;
}

QString formatMargins(const Margins &margins)
{
    constexpr Margins builtIn;
    QStringList changes;
    for (const Knob &knob : knobs) {
        if (margins.*knob.member != builtIn.*knob.member)
            changes.append(QString("%1=%2").arg(knob.name).arg(margins.*knob.member));
    }
    return changes.join(u',');
}

Margins tuneMargins(const Contender &start, const DuelTerms &terms, int games, std::ostream &log)
{
    constexpr int pairsAtOnce = 20;
    constexpr int roundsInReport = 25;
    // How many steps a pair that is won twice moves each knob at first. It falls to a fifth.
    constexpr double firstRate = 0.04;

    Random random(terms.seed);
    Shifts shifts{};
    const int rounds = std::max(games / 2 / pairsAtOnce, 1);
    for (int round = 0; round < rounds; ++round) {
        std::array<Shifts, pairsAtOnce> trials{};
        for (Shifts &trial : trials)
            std::ranges::generate(trial, [&] { return random.chance(50) ? 1 : -1; });
        std::array<double, pairsAtOnce> scores{};
        inParallel(pairsAtOnce, terms.threads, [&](int pair) {
            const auto side = [&](int sign) {
                return Contender{start.weights, shifted(start.margins, shifts, trials[pair], sign)};
            };
            scores[pair] = playPair(side(1), side(-1), terms, round * pairsAtOnce + pair);
        });

        const double rate = firstRate * (1 - 0.8 * round / rounds);
        for (int pair = 0; pair < pairsAtOnce; ++pair) {
            for (std::size_t i = 0; i < knobs.size(); ++i)
                shifts[i] += rate * (2 * scores[pair] - 1) * trials[pair][i];
        }
        if ((round + 1) % roundsInReport == 0) {
            log << 2 * (round + 1) * pairsAtOnce
                << " games: " << formatMargins(shifted(start.margins, shifts)).toStdString() << '\n'
                << std::flush;
        }
    }
    return shifted(start.margins, shifts);
}

} // namespace lian::tune
