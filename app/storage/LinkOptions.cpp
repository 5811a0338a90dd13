#include "storage/LinkOptions.h"

#include "core/Names.h"

namespace lian {

link::Setup LinkOptions::setup() const
{
    const auto preset = fromName<link::Preset>(nameOf(difficulty));
    link::Setup setup = preset ? link::setupOf(*preset) : custom;
    if (pace == Pace::Relaxed)
        setup.seconds = 0;
    setup.shift = shift;
    setup.edge = edge;
    return setup;
}

Difficulty difficultyOf(const link::Setup &setup)
{
    const Pace pace = setup.seconds > 0 ? Pace::Timed : Pace::Relaxed;
    for (const Difficulty difficulty : allValues<Difficulty>()) {
        if (LinkOptions{difficulty, pace, setup.shift, setup.edge}.setup() == setup)
            return difficulty;
    }
    return Difficulty::Custom;
}

bool isPlayable(const link::Setup &setup)
{
    const int tiles = setup.rows * setup.columns;
    return tiles % 2 == 0 && setup.kinds <= tiles / 2;
}

} // namespace lian
