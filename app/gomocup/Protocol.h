#pragma once

#include "gomoku/GameState.h"

#include <QList>
#include <QString>

#include <optional>

// The words of the Gomocup protocol, for both of its ends.

namespace lian::gomocup {

/// How the protocol writes a pass.
inline constexpr Point passPoint{-1, -1};

/// A line's first word in upper case, and the rest.
struct Instruction
{
    QString keyword;
    QString argument;

    static Instruction from(const QString &line);
};

/// The value of INFO rule.
int ruleCode(gomoku::Rule rule);

QString formatPoint(Point point);

/// The numbers in text such as "7,8,1". Nothing unless there are exactly `count`.
std::optional<QList<int>> parseNumbers(QStringView text, int count);
std::optional<Point> parsePoint(QStringView text);

/// Whether the state is one that SWAP2BOARD asks about: the start of a turn in Swap2.
bool isSwap2Question(const gomoku::GameState &state);

/// The lines that set up the whole position and ask the seat to act.
QStringList questionFor(const gomoku::GameState &state);

/// The actions, legal or not, in an answer to questionFor(). Empty if the line is no answer.
QList<gomoku::Action> parseAnswer(const QString &line, const gomoku::GameState &state);
/// Precondition: the actions are all that one seat does in one turn.
QString formatAnswer(const QList<gomoku::Action> &actions);

/// The name and version in an answer to ABOUT. Empty if the line has no name.
QString parseName(const QString &line);

} // namespace lian::gomocup
