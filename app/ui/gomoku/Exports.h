#pragma once

#include "ui/frame/SaveFlow.h"
#include "views/art/Handout.h"

// A Gomoku position as other programs take it.

namespace lian {

/// Lets the player dress the diagram, and then copy it, or save it through `save`.
void exportDiagram(QWidget *parent, const Handout &handout,
                   const std::function<void(const SaveFlow::Source &)> &save);

void copyMoves(const gomoku::GameState &state);

} // namespace lian
