#pragma once

#include "cli/Command.h"

namespace lian::cli {

/// `lian-cli gomoku match`.
Command matchCommand();

} // namespace lian::cli
