#pragma once

#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli gomoku review`.
class ReviewCommand
{
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    static Subcommand command();

private:
    static void run(Invocation &call);
};

} // namespace lian::cli
