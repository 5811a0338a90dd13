#pragma once

#include <array>

namespace lian::link {

/// How tiles slide after each removal.
enum class Shift {
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    GatherVertical,
    GatherHorizontal,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
};

constexpr auto namesOf(Shift)
{
    return std::array{"none",
                      "down",
                      "up",
                      "left",
                      "right",
                      "split-vertical",
                      "split-horizontal",
                      "gather-vertical",
                      "gather-horizontal",
                      "shear-horizontal",
                      "shear-vertical",
                      "outward",
                      "inward"};
}

/// Whether a path may use the ring of cells just outside the grid.
enum class Edge { Open, Closed };

constexpr auto namesOf(Edge)
{
    return std::array{"open", "closed"};
}

constexpr int maxItems = 99; ///< Of each sort.
constexpr int maxSeconds = 9999;

enum class Item { Hint, Shuffle, Bomb };

struct Items
{
    int hints = 0;
    int shuffles = 0;
    int bombs = 0;

    int &operator[](Item item) { return this->*memberFor(item); }
    int operator[](Item item) const { return this->*memberFor(item); }

    static constexpr int Items::*memberFor(Item item)
    {
        return std::array{&Items::hints, &Items::shuffles, &Items::bombs}[static_cast<int>(item)];
    }

    friend bool operator==(Items, Items) = default;
};

} // namespace lian::link
