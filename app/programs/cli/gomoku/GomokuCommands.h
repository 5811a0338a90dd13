#pragma once

#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli gomoku`.
Group gomokuCommands();

} // namespace lian::cli
