#pragma once

#include "gomoku/OpeningWords.h"

#include "match/GomokuMatch.h"
#include <QCoreApplication>

namespace lian {

/// Sentences about openings.
class OpeningText
{
    Q_DECLARE_TR_FUNCTIONS(OpeningText)

public:
    static QString name(gomoku::Opening opening);
    /// In a line, for someone who has to pick one.
    static QString explain(gomoku::Opening opening);
    /// "Kagetsu (D4)". Empty unless the game began with one of the 26.
    static QString nameOf(const gomoku::GameState &state);

    // Precondition for these three: the game is in its opening.
    /// Whose task it is, and which.
    static QString heading(const gomoku::GameState &state);
    static QString instruction(const gomoku::GameState &state);
    /// For the seat to act: whether the other has swapped since its last turn, if it could.
    static QString lastChoice(const GomokuMatch &match);
    /// Why a click on that point does nothing. Empty if it needs no words.
    static QString refusal(const gomoku::GameState &state, Point point);

    /// The swaps, the number declared and the fifth moves. Empty if there were none.
    static QString summary(const gomoku::Rules &rules, const gomoku::OpeningLog &log);
    /// "A", for the first offer.
    static QString letter(std::size_t index) { return QChar(static_cast<char16_t>(u'A' + index)); }

private:
    static QString stoneInstruction(const gomoku::GameState &state);
    static QString choiceInstruction(const gomoku::GameState &state);
};

} // namespace lian
