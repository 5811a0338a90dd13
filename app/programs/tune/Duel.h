#pragma once

#include "core/Random.h"
#include "gomoku/Rules.h"
#include "programs/tune/Tally.h"
#include "search/Margins.h"
#include "search/network/Weights.h"

#include <optional>

namespace lian::tune {

struct Contender
{
    const search::network::Weights &weights;
    search::Margins margins;
};

struct DuelTerms
{
    int nodes = 0; ///< For each move.
    std::optional<gomoku::Rules> rules; ///< If none, the mixture that self-play has.
    int threads = 1; ///< They make no difference to the results.
    std::uint64_t seed = 1;
};

/// The first one's score, from 0 to 1, in the two games of the opening with that number.
double playPair(const Contender &first, const Contender &second, const DuelTerms &terms, int pair);

/// The challenger's score in at most that many games. They stop as soon as the tally has a verdict
/// on whether it gains `elo`.
Tally playDuel(const Contender &challenger, const Contender &champion, const DuelTerms &terms,
               int games, int elo);

} // namespace lian::tune
