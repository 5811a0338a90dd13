#include "programs/tune/Training.h"

#include "programs/tune/Backprop.h"

#include <cmath>
#include <ostream>

namespace lian::tune {
namespace {

Loss meanLoss(Backprop &backprop, std::span<const Example> examples)
{
    Loss mean;
    for (const Example &example : examples) {
        const Loss loss = backprop.forward(example);
        mean.value += loss.value / examples.size();
        mean.policy += loss.policy / examples.size();
    }
    return mean;
}

std::ostream &operator<<(std::ostream &out, Loss loss)
{
    return out << "value " << loss.value << ", policy " << loss.policy;
}

} // namespace

search::network::Weights train(const search::network::Weights &start, std::span<const Game> games,
                               Pace pace, Random &random, std::ostream &log)
{
    constexpr int batchSize = 1024;
    constexpr std::size_t keptOutEvery = 50;

    std::vector<Example> examples;
    std::vector<Example> keptOut;
    for (std::size_t i = 0; i < games.size(); ++i)
        addExamples(games[i], i % keptOutEvery == 0 ? keptOut : examples);

    Model model(start);
    Backprop backprop(model);
    log << "  " << examples.size() << " positions. Loss " << meanLoss(backprop, keptOut) << '\n';
    std::size_t seen = 0;
    for (int pass = 1; pass <= pace.passes; ++pass) {
        random.shuffle(examples);
        for (const Example &example : examples) {
            backprop.forward(example);
            backprop.backward();
            if (++seen % batchSize == 0) {
                // The learning rate rises quickly, and then falls to zero.
                const float done = static_cast<float>(seen) / (examples.size() * pace.passes);
                model.step(pace.highestRate * std::min(30 * done, 1 - done));
            }
        }
        const auto sample = std::span(examples).first(std::min(examples.size(), keptOut.size()));
        log << "  Pass " << pass << " of " << pace.passes << ". Loss "
            << meanLoss(backprop, keptOut) << " (on those trained on, "
            << meanLoss(backprop, sample) << ")\n"
            << std::flush;
    }
    search::network::Weights trained = model.rounded();
    for (std::size_t i = 0; i < trained.values.size(); ++i) {
        trained.values[i] = static_cast<std::int16_t>(
            std::lround(std::lerp(trained.values[i], start.values[i], pace.keptShare)));
    }
    return trained;
}

} // namespace lian::tune
