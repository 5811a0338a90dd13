#include "ui/link/BattleText.h"
#include "play/LinkController.h"

namespace lian {

QString BattleText::name(Power power)
{
    const std::array names{tr("Hint"),   tr("Shuffle"),   tr("Bomb"),      tr("Shield"),
                           tr("Mirror"), tr("Obstacles"), tr("Blindfold"), tr("Freeze")};
    return names[static_cast<std::size_t>(power)];
}

QString BattleText::explain(Power power)
{
    const std::array sentences{tr("Shows a pair."),
                               tr("Deals your tiles again."),
                               tr("Clears every pair in a square."),
                               tr("Stops the next attack."),
                               tr("Flips the board from left to right."),
                               tr("Adds a pair of tiles."),
                               tr("Covers the faces for a few seconds."),
                               tr("Stops all moves for a few seconds.")};
    return sentences[static_cast<std::size_t>(power)];
}

Glyph BattleText::glyphOf(Power power)
{
    using enum Glyph;
    constexpr std::array glyphs{Hint, Shuffle, Bomb, Shield, Mirror, Blocks, Blindfold, Snowflake};
    return glyphs[static_cast<std::size_t>(power)];
}

QString BattleText::name(RivalStrength strength)
{
    const std::array names{tr("Beginners"), tr("Casual players"), tr("Keen players"),
                           tr("Strong players"), tr("Champions")};
    return names[static_cast<std::size_t>(strength)];
}

QString BattleText::teamOf(const LinkController &game, Seat seat)
{
    if (game.isWatching() && game.battle() && game.battle()->terms().hasTeams)
        return tr("Team %1").arg(game.battle()->areAllies(Seat::First, seat) ? 1 : 2);
    return game.isTeamMate(seat) ? tr("Your team") : QString();
}

QString BattleText::placeOf(const BattleMatch &battle, Seat seat)
{
    const std::array places{tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th")};
    const std::vector<Seat> order = battle.standings();
    return places[std::ranges::find(order, seat) - order.begin()];
}

} // namespace lian
