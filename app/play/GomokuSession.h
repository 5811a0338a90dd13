#pragma once

#include "play/LocalGomoku.h"
#include "players/ComputerPlayer.h"
#include "storage/SaveSlot.h"
#include "storage/ScoreBook.h"

namespace lian {

/// Gives a LocalGomoku its players and joins it to the disk: resumes the saved game, saves
/// after every move, and keeps the score.
class GomokuSession : public QObject
{
    Q_OBJECT

public:
    GomokuSession(DataFolder &folder, ScoreBook &scores, SharedEngine &engine, TimeSource now,
                  ComputerPace pace);
    ~GomokuSession() override;

    LocalGomoku &controller() { return m_controller; }

private:
    std::unique_ptr<Player> makePlayer(const PlayerSpec &spec, const GomokuOptions &options);
    void save();
    void keepScore();

    ScoreBook &m_scores;
    SharedEngine &m_engine;
    ComputerPace m_pace;
    SaveSlot m_slot;
    LocalGomoku m_controller;
};

} // namespace lian
