#pragma once

#include "cli/Command.h"

namespace lian::cli {

/// `lian-cli gomoku review`.
class ReviewCommand
{
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    static Command command();

private:
    static void run(Invocation &call);
};

} // namespace lian::cli
