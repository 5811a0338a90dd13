#pragma once

#include "base/Stopwatch.h"
#include "play/LinkController.h"
#include "storage/LinkOptions.h"
#include "storage/SaveSlot.h"
#include "storage/SavedBattle.h"

namespace lian {

/// Runs a battle between the player and the computer's rivals, and saves it after each of the
/// player's actions.
class LocalBattle : public LinkController
{
    Q_OBJECT

public:
    /// It is left with the battle that was saved, if there is one, paused.
    LocalBattle(DataFolder &folder, TimeSource now);
    ~LocalBattle() override;

    void start(const BattleOptions &options, bool isGentle, std::uint64_t seed);

    const LinkMatch &match() const override { return m_match.race(); }
    const BattleMatch *battle() const override { return &m_match; }
    const SavedBattle &game() const { return m_game; }
    QString nameOf(Seat seat) const override;
    std::optional<int> portraitOf(Seat seat) const override;
    std::optional<LinkMatch::Outcome> outcome() const override { return m_match.outcome(); }
    Status status() const override;
    std::optional<link::Move> hint() const override { return own().hint; }
    bool isAiming() const override { return m_isAiming; }

    bool hasGame() const { return m_game.deal.board.width() > 0; }
    bool isInProgress() const { return !outcome() && m_game.holdsWork() && !own().outAt; }
    /// Of the count before the start, during which everybody may look and nobody may play.
    int secondsToGo() const { return m_secondsToGo; }
    const BattleMatch::Fighter &own() const { return m_match.fighter(seat()); }
    bool canUse(Power power) const { return takesClicks() && m_match.canUse(seat(), power); }
    bool canAttack() const;

    void activate(Point cell) override;
    void dismiss() override;
    /// A bomb is only taken up, or put down again: a click drops it.
    void use(Power helper);
    /// Sends the next attack to that rival, or else to the leader. Ignored if it cannot go there.
    void attack(std::optional<Seat> target = {});
    void retire();
    /// Takes the attacks and the time bars out of the battle in progress, for good.
    void makeGentle();
    /// Lets the rivals finish at once. Precondition: the player is out.
    void skipToTheEnd();
    void setPaused(bool paused);
    /// Brings the match up to the clock. A timer calls this.
    void checkClock();

signals:
    void started();
    void counted(int secondsToGo);

protected:
    std::chrono::milliseconds clock() const override { return std::max(m_clock.elapsed(), {}); }
    bool takesClicks() const override
    {
        return status() == Status::Playing && m_secondsToGo == 0 && m_match.mayPlay(seat());
    }
    void submit(link::Pair pair) override;

private:
    void load(SavedBattle saved, bool paused);
    void countDown();
    void act(const BattleAction &action);
    void publish(const Effects &effects);
    void save();
    int characterIn(Seat seat) const;

    SaveSlot m_slot;
    SavedBattle m_game; ///< Its time is what the match has been brought up to.
    BattleMatch m_match;
    Rivals m_rivals;
    Stopwatch m_clock;
    int m_secondsToGo = 0;
    bool m_isPaused = false;
    bool m_isAiming = false;
};

} // namespace lian
