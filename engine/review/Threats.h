#pragma once

#include "search/Setup.h"

#include <optional>

// Threats as a player would name them, worked out from the referee's rules alone.

namespace lian::review {

/// What one stone makes. A four is counted once for each point that would complete it.
struct Threats
{
    bool five = false;
    bool openFour = false;
    int fours = 0;
    int openThrees = 0;
};

/// What the mover would make on `point`: nothing, if it is forbidden. Precondition: it is free.
Threats threatsAt(const search::Setup &setup, Point point);

/// The first point on which the mover's stone would make `threat`.
std::optional<Point> findThreat(const search::Setup &setup, bool Threats::*threat);

} // namespace lian::review
