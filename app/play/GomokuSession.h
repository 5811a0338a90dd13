#pragma once

#include "play/ComputerPlayer.h"
#include "play/GomokuController.h"
#include "storage/RecordBook.h"
#include "storage/SaveSlot.h"

namespace lian {

/// Gives a GomokuController its players and joins it to the disk: resumes the saved game, saves
/// after every move, and records each result.
class GomokuSession : public QObject
{
    Q_OBJECT

public:
    /// `shortestTurn` is the computer's; see ComputerPlayer.
    GomokuSession(DataFolder &folder, RecordBook &records, TimeSource now,
                  std::chrono::milliseconds shortestTurn);
    ~GomokuSession() override;

    GomokuController &controller() { return m_controller; }
    /// For whatever else searches while the game is paused.
    SharedEngine &engine() { return m_engine; }

private:
    std::unique_ptr<Player> makePlayer(const PlayerSpec &spec, const GomokuOptions &options);
    void save();
    void record();

    RecordBook &m_records;
    std::chrono::milliseconds m_shortestTurn;
    SaveSlot m_slot;
    SharedEngine m_engine;
    GomokuController m_controller;
};

} // namespace lian
