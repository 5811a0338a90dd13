#pragma once

#include "base/AwakeTime.h"
#include "cli/link/BoardPicture.h"
#include "link/GameState.h"

#include <QCoreApplication>
#include <QTextStream>

namespace lian::cli {

/// A game of Link played by typing a line at a time.
class TerminalGame
{
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    /// `seconds` is 0 for a relaxed game.
    TerminalGame(const link::GameState &start, int seconds, QTextStream &out);

    /// Returns when the game is won, the time is up, the player quits or the input ends.
    void play(QTextStream &in);

private:
    link::GameState &state() { return m_history.back(); }
    qint64 timeLeftMs() const;

    /// False if the player quits.
    bool obey(const QString &line);
    void take(const Result<link::Turn, link::Refusal> &turn);
    void hint();
    void shuffle();
    void undo();

    void show(const Marks &marks = {});
    void say(const QString &message);
    void sayHelp();
    void refuse(link::Refusal refusal);

    std::vector<link::GameState> m_history;
    int m_seconds;
    QTextStream &m_out;
    TimeSource m_playTime = awakeTime();
};

} // namespace lian::cli
