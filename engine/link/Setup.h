#pragma once

#include "link/Layout.h"

#include <array>

namespace lian::link {

/// A game on a full rectangle. The fields mean what they do in Layout.
struct Setup
{
    int rows = 0;
    int columns = 0;
    int kinds = 0;
    int seconds = 0;
    Items items;
    bool kinder = false;
    Shift shift = Shift::None;
    Edge edge = Edge::Open;

    friend bool operator==(const Setup &, const Setup &) = default;
};

enum class Preset { Easy, Normal, Hard };

constexpr auto namesOf(Preset)
{
    return std::array{"easy", "normal", "hard"};
}

/// Timed, with no shift and an open edge. Game codes depend on these numbers.
Setup setupOf(Preset preset);

/// Precondition: rows and columns are from 1 to maxSide.
Layout layoutOf(const Setup &setup);

} // namespace lian::link
