#include "play/BattleController.h"

namespace lian {

const BattleMatch::Fighter &BattleController::own() const
{
    static const BattleMatch::Fighter unarmed;
    return battle() ? battle()->fighter(seat()) : unarmed;
}

bool BattleController::canAttack() const
{
    return takesClicks() && !own().attacks.empty() && battle()->bestTarget(seat(), battleTime());
}

void BattleController::activate(Point cell)
{
    catchUp();
    if (!m_isAiming)
        LinkController::activate(cell);
    else if (state().board().hasTileAt(cell))
        act(UsePower{.power = Power::Bomb, .cell = cell});
}

void BattleController::dismiss()
{
    m_isAiming = false;
    LinkController::dismiss();
}

void BattleController::use(Power helper)
{
    catchUp();
    if (!canUse(helper))
        return;
    if (helper != Power::Bomb) {
        act(UsePower{helper});
        return;
    }
    clearMarks();
    m_isAiming = !m_isAiming;
    emit changed();
}

void BattleController::attack(std::optional<Seat> target)
{
    catchUp();
    if (const auto leader = canAttack() ? battle()->bestTarget(seat(), battleTime()) : std::nullopt)
        act(UsePower{own().attacks.front(), target.value_or(*leader)});
}

void BattleController::putDown()
{
    m_isAiming = false;
    clearMarks();
}

bool BattleController::movesOwnTiles(const Effect &effect) const
{
    return match().shareBoard(effect.seat, seat())
           && (std::holds_alternative<link::Removal>(effect.what)
               || effect.is(Effect::Kind::Shuffled) || effect.is(BattleNews::Kind::Hit)
               || effect.is(BattleNews::Kind::Out));
}

} // namespace lian
