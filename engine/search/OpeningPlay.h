#pragma once

#include "search/Engine.h"

namespace lian::search {

/// A sensible action for whatever the opening asks. The handicap's seed varies it. With a limit on
/// nodes, a turn may take forty times as many. Precondition: the game is in its opening.
gomoku::Action openingAction(Engine &engine, const gomoku::GameState &state, const Limits &limits);

} // namespace lian::search
