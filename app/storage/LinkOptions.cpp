#include "storage/LinkOptions.h"

#include "core/Names.h"

namespace lian {

BattleTerms BattleOptions::terms(bool isGentle) const
{
    return {.seats = rivals + 1,
            .hasTeams = hasTeams && allowsTeams(),
            .hasItems = hasItems,
            .hasAttacks = hasItems && !isGentle && strength != RivalStrength::Beginner,
            .hasTimeBars = !isGentle};
}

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

link::Setup LinkOptions::gentleSetup() const
{
    link::Setup gentle = setup();
    gentle.seconds = 0;
    if (difficulty == Difficulty::Custom)
        return gentle;
    const int step = static_cast<int>(difficulty);
    gentle.rows = 4 + step;
    gentle.columns = 6 + 2 * step;
    gentle.kinds = gentle.rows * gentle.columns / 4;
    gentle.items = link::setupOf(link::Preset::Easy).items;
    gentle.kinder = true;
    return gentle;
}

Difficulty difficultyOf(const link::Setup &setup)
{
    const Pace pace = setup.seconds > 0 ? Pace::Timed : Pace::Relaxed;
    for (const Difficulty difficulty : allValues<Difficulty>()) {
        const LinkOptions options{difficulty, pace, setup.shift, setup.edge};
        if (options.setup() == setup || options.gentleSetup() == setup)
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
