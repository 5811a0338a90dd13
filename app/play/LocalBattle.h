#pragma once

#include "base/Stopwatch.h"
#include "play/BattleController.h"
#include "storage/LinkOptions.h"
#include "storage/SaveSlot.h"
#include "storage/SavedBattle.h"

namespace lian {

/// Runs a battle between the player and the computer's rivals, and saves it after each of the
/// player's actions.
class LocalBattle : public BattleController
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
    int secondsToGo() const override { return m_secondsToGo; }

    bool hasGame() const { return m_game.deal.board.width() > 0; }
    bool isInProgress() const { return !outcome() && m_game.holdsWork() && !own().outAt; }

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

protected:
    std::chrono::milliseconds clock() const override { return std::max(m_clock.elapsed(), {}); }
    bool takesClicks() const override
    {
        return status() == Status::Playing && m_secondsToGo == 0 && m_match.mayPlay(seat());
    }
    void submit(link::Pair pair) override;
    std::chrono::milliseconds battleTime() const override { return m_game.time; }
    void catchUp() override { checkClock(); }
    void act(UsePower use) override { commit(use); }

private:
    void load(SavedBattle saved, bool paused);
    void countDown();
    void commit(const BattleAction &action);
    void publish(const Effects &effects);
    void save();

    SaveSlot m_slot;
    SavedBattle m_game; ///< Its time is what the match has been brought up to.
    BattleMatch m_match;
    Rivals m_rivals;
    Stopwatch m_clock;
    int m_secondsToGo = 0;
    bool m_isPaused = false;
};

} // namespace lian
