#include "play/Cast.h"

namespace lian {
namespace {

struct Character
{
    const char *name;
    int portrait;
};

constexpr std::array cast{
    Character{QT_TRANSLATE_NOOP("Cast", "Hopper"), 1},
    Character{QT_TRANSLATE_NOOP("Cast", "Ginger"), 2},
    Character{QT_TRANSLATE_NOOP("Cast", "Truffle"), 3},
    Character{QT_TRANSLATE_NOOP("Cast", "Pip"), 5},
    Character{QT_TRANSLATE_NOOP("Cast", "Inky"), 8},
    Character{QT_TRANSLATE_NOOP("Cast", "Rory"), 9},
    Character{QT_TRANSLATE_NOOP("Cast", "Clover"), 10},
    Character{QT_TRANSLATE_NOOP("Cast", "Waddles"), 12},
    Character{QT_TRANSLATE_NOOP("Cast", "Hoot"), 13},
    Character{QT_TRANSLATE_NOOP("Cast", "Mango"), 18},
};

const Character &characterIn(RivalStrength strength, Seat seat)
{
    return cast[(2 * static_cast<std::size_t>(strength) + indexOf(seat) + cast.size() - 1)
                % cast.size()];
}

} // namespace

QString Cast::nameOf(RivalStrength strength, Seat seat)
{
    return tr(characterIn(strength, seat).name);
}

int Cast::portraitOf(RivalStrength strength, Seat seat)
{
    return characterIn(strength, seat).portrait;
}

int Cast::portraitOfPerson(Seat seat)
{
    return std::array{4, 6, 7, 11, 14, 15}[indexOf(seat)];
}

} // namespace lian
