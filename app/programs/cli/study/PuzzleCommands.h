#pragma once

#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli puzzle`.
class PuzzleCommands
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleCommands)

public:
    static Group group();

private:
    static void list(Invocation &call);
    static void mine(Invocation &call);
};

} // namespace lian::cli
