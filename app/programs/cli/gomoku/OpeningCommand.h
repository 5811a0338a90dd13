#pragma once

#include "gomoku/OpeningWords.h"
#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `gomoku opening`: referees the actions of an opening.
class OpeningCommand
{
    Q_DECLARE_TR_FUNCTIONS(OpeningCommand)

public:
    static Subcommand command();

private:
    static void run(Invocation &call);
    static QString cause(const gomoku::BadWord &word);
};

} // namespace lian::cli
