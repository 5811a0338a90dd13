#pragma once

#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli gomoku match`.
Subcommand matchCommand();

} // namespace lian::cli
