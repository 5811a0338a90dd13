#pragma once

#include "core/Random.h"
#include "programs/tune/Tally.h"
#include "search/network/Weights.h"

namespace lian::tune {

struct GateTerms
{
    int games = 0;
    int nodes = 0; ///< For each move. All weights search equally fast.
    int threads = 1;
};

/// The challenger's score, under the mixture of rules and sizes that the training has.
Tally playGate(const search::network::Weights &challenger, const search::network::Weights &champion,
               const GateTerms &terms, Random random);

} // namespace lian::tune
