#pragma once

#include "play/LinkController.h"
#include "storage/AssistedDeals.h"
#include "storage/RecordBook.h"
#include "storage/SaveSlot.h"

namespace lian {

/// Joins a LinkController to the disk: resumes the saved game, saves after every move, and
/// records each result.
class LinkSession : public QObject
{
    Q_OBJECT

public:
    LinkSession(DataFolder &folder, RecordBook &records, TimeSource now, SolverBudget budget = {});
    ~LinkSession() override;

    LinkController &controller() { return m_controller; }

private:
    void save();
    void rememberHelp();
    void record();

    DataFolder &m_folder;
    RecordBook &m_records;
    AssistedDeals m_assisted;
    SaveSlot m_slot;
    LinkController m_controller;
};

/// What the cleared board earns in the journey.
int starsEarned(const LinkController &controller);

} // namespace lian
