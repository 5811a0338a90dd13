#pragma once

#include "base/AwakeTime.h"
#include "match/LinkMatch.h"
#include "programs/cli/link/BoardPicture.h"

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
    const link::GameState &state() const { return m_match.state(); }

    /// False if the player quits.
    bool obey(const QString &line);
    void take(const link::Action &action);
    void hint();
    void shuffle();
    void undo();

    void show(const Marks &marks = {});
    void say(const QString &message);
    void sayHelp();
    void refuse(link::Refusal refusal);

    LinkMatch m_match;
    QTextStream &m_out;
    TimeSource m_clock = awakeTime();
};

} // namespace lian::cli
