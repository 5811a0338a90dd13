#pragma once

#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli gomoku`. It is for scripts and engine authors, and speaks English only.
Group gomokuCommands();

} // namespace lian::cli
