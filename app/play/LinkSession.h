#pragma once

#include "play/LocalLink.h"
#include "storage/AssistedDeals.h"
#include "storage/SaveSlot.h"
#include "storage/ScoreBook.h"

namespace lian {

/// Joins a LocalLink to the disk: resumes the saved game, saves after every move, and
/// keeps the scores.
class LinkSession : public QObject
{
    Q_OBJECT

public:
    LinkSession(DataFolder &folder, ScoreBook &scores, TimeSource now,
                std::function<QDateTime()> dateTime, SolverBudget budget);
    ~LinkSession() override;

    LocalLink &controller() { return m_controller; }

private:
    void save();
    void rememberHelp();
    void keepScore();

    DataFolder &m_folder;
    ScoreBook &m_scores;
    std::function<QDateTime()> m_dateTime;
    AssistedDeals m_assisted;
    SaveSlot m_slot;
    LocalLink m_controller;
};

} // namespace lian
