#pragma once

#include "cli/Command.h"

namespace lian::cli {

/// `lian-cli gomoku`. It is for scripts and engine authors, and speaks English only.
Group gomokuCommands();

} // namespace lian::cli
