#include "search/network/Weights.h"

#include "search/network/Layout.h"

namespace lian::search::network {

/// The build makes this from resources/network/gomoku.weights.
std::span<const unsigned char> builtInBytes();

const Weights &Weights::builtIn()
{
    static const Weights weights = fromBytes(builtInBytes()).value();
    return weights;
}

std::optional<Weights> Weights::fromBytes(std::span<const unsigned char> bytes)
{
    if (std::ssize(bytes) != 2 * weightCount)
        return std::nullopt;
    Weights weights{std::vector<std::int16_t>(weightCount)};
    for (const Block &block : blocks::all) {
        for (int i = block.start; i < block.end(); ++i) {
            weights.values[i] = static_cast<std::int16_t>(bytes[2 * i] | bytes[2 * i + 1] << 8);
            if (std::abs(weights.values[i]) > weightLimit * block.unit)
                return std::nullopt;
        }
    }
    return weights;
}

} // namespace lian::search::network
