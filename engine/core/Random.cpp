#include "core/Random.h"

#include <cassert>

namespace lian {

int Random::below(int bound)
{
    assert(bound > 0);
    // The bias of a remainder of 64 bits is below 2^-32, which no game can show.
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
}

} // namespace lian
