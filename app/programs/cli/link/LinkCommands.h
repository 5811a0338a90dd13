#pragma once

#include "link/Move.h"
#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli link`.
class LinkCommands
{
    Q_DECLARE_TR_FUNCTIONS(LinkCommands)

public:
    static Group group();

private:
    static void deal(Invocation &call);
    static void moves(Invocation &call);
    static void solve(Invocation &call);
    static void hint(Invocation &call);
    static void play(Invocation &call);

    static void writeSolution(Invocation &call, const link::Solution &solution);
};

} // namespace lian::cli
