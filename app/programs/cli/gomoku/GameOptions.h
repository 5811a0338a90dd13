#pragma once

#include "gomoku/GameState.h"
#include "programs/cli/Invocation.h"

namespace lian::cli {

/// Translates the messages that these commands share.
struct GomokuWords
{
    Q_DECLARE_TR_FUNCTIONS(GomokuWords)
};

QCommandLineOption ruleOption();
QCommandLineOption sizeOption();

gomoku::Rule readRule(Invocation &call);
int readSize(Invocation &call);

/// The game after moves such as "h8i9g7", or a sentence that says which move is wrong and why.
Result<gomoku::GameState, QString> replay(const QString &moves, const gomoku::Rules &rules);

/// All of a text file, or of standard input for "-". Nothing, and reported, if that fails.
std::optional<QString> readText(Invocation &call, const QString &path);

} // namespace lian::cli
