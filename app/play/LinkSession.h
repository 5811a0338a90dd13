#pragma once

#include "play/LocalLink.h"
#include "storage/AssistedDeals.h"
#include "storage/Rewards.h"
#include "storage/SaveSlot.h"
#include "storage/ScoreBook.h"

namespace lian {

/// Joins a LocalLink to the disk: keeps a game for each track, saves after every move, and keeps
/// the scores.
class LinkSession : public QObject
{
    Q_OBJECT

public:
    /// What the last win, or the end of a marathon, has brought.
    struct Gains
    {
        bool isRecord = false; ///< It beat an earlier result.
        std::vector<Reward> unlocked;
    };

    /// The controller is left with the game that was saved last.
    LinkSession(DataFolder &folder, ScoreBook &scores, TimeSource now,
                std::function<QDateTime()> dateTime, SolverBudget budget);
    ~LinkSession() override;

    LocalLink &controller() { return m_controller; }
    const Gains &gains() const { return m_gains; }

    /// The game that a new one on that track would discard, if there is one.
    const SavedLink *gameInProgress(LinkTrack track) const;
    /// Hands that game to the controller. Precondition: there is one.
    void takeUp(LinkTrack track);

private:
    struct Shelf
    {
        std::unique_ptr<SaveSlot> slot;
        std::optional<SavedLink> game;
    };

    void claimSavedGames();
    void keepShelvedGames();
    void save();
    void rememberHelp();
    void keepScore();
    void countFailure();
    void keepScoreOfRun(const SavedLink &last);
    void record(const LinkRecipe &recipe, const LinkResult &result, int stars);

    DataFolder &m_folder;
    ScoreBook &m_scores;
    std::function<QDateTime()> m_dateTime;
    AssistedDeals m_assisted;
    std::map<LinkTrack, Shelf> m_shelves;
    Gains m_gains;
    LocalLink m_controller;
};

} // namespace lian
