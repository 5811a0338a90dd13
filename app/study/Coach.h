#pragma once

#include "play/LocalGomoku.h"
#include "players/EngineLease.h"
#include "review/ForcedWin.h"
#include "review/Idea.h"
#include "review/LineWalk.h"
#include "storage/Settings.h"

namespace lian {

/// Sits beside a person who plays the computer, and has the game marked as assisted once it has
/// helped. While it is off, moves and hints pass straight through it.
class Coach : public QObject
{
    Q_OBJECT

public:
    /// About a move that is held back, as it loses at once and another would not.
    struct Warning
    {
        Point move;
        review::Attack attack;
        review::LineWalk reply;
    };

    Coach(LocalGomoku &game, SharedEngine &shared, const Settings &settings);

    bool isOn() const;
    /// Both colours' threes and fours, if they are to be drawn.
    const review::Rows &rows() const { return m_rows; }
    /// The moves to a short win that the player has now.
    std::optional<int> winIn() const { return m_turn.winIn; }
    const std::optional<Warning> &warning() const { return m_turn.warning; }
    /// How much of the game's hint to show.
    review::HintStep hintStep() const { return isOn() ? m_turn.hintStep : review::HintStep::Move; }
    bool canHint() const;

    /// Plays the move, unless there is a warning about it.
    void submit(Point point);
    void playAnyway();
    void dismissWarning();
    void stepWarning(int stones);
    void requestHint();

signals:
    void changed();

private:
    struct Turn
    {
        std::optional<int> winIn;
        std::optional<Warning> warning;
        review::HintStep hintStep = review::HintStep::Idea;
    };

    /// What its findings depend on.
    struct Scene
    {
        gomoku::Board board;
        std::uint64_t game = 0;
        bool isOn = false;
        bool drawsRows = false;
        bool isPlayersTurn = false;

        friend bool operator==(const Scene &, const Scene &) = default;
    };

    void watch();

    LocalGomoku &m_game;
    const Settings &m_settings;
    EngineLease m_lease;
    Scene m_scene;
    review::Rows m_rows;
    Turn m_turn;
};

} // namespace lian
