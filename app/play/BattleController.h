#pragma once

#include "play/LinkController.h"

namespace lian {

/// Adds a battle's items to a seat, whether the battle is run here or in a room. While battle() is
/// null none of them can be used.
class BattleController : public LinkController
{
    Q_OBJECT

public:
    std::optional<link::Move> hint() const override { return own().hint; }
    bool isAiming() const override { return m_isAiming; }

    /// Of the count before the start, during which everybody may look and nobody may play.
    virtual int secondsToGo() const = 0;
    const BattleMatch::Fighter &own() const;
    bool canUse(Power power) const
    {
        return battle() && takesClicks() && battle()->canUse(seat(), power);
    }
    bool canAttack() const;
    /// Precondition: there is a battle.
    bool isOpenToAttack(Seat rival) const
    {
        return battle()->canAttack(seat(), rival, battleTime());
    }

    void activate(Point cell) override;
    void dismiss() override;
    /// A bomb is only taken up, or put down again: a click drops it.
    void use(Power helper);
    /// Sends the next attack to that rival, or else to the leader. Ignored if it cannot go there.
    void attack(std::optional<Seat> target = {});
    /// Makes that seat's board the large one. Precondition: isWatching().
    virtual void watch(Seat) {}

signals:
    void counted(int secondsToGo);

protected:
    /// What the battle has been brought up to.
    virtual std::chrono::milliseconds battleTime() const { return clock(); }
    /// Brings it up to the clock, before the player acts.
    virtual void catchUp() {}
    virtual void act(UsePower use) = 0;
    /// Of the selection and the bomb.
    void putDown();
    bool movesOwnTiles(const Effect &effect) const;

private:
    bool m_isAiming = false;
};

} // namespace lian
