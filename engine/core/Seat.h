#pragma once

#include <array>
#include <cstdint>

namespace lian {

/// A place in a game, in playing order. It is not a colour: a swap opening decides that later.
/// Gomoku has the two that are named, and Link reaches the others by seatAt().
enum class Seat : std::uint8_t { First, Second };

constexpr auto namesOf(Seat)
{
    return std::array{"first", "second"};
}

constexpr Seat seatAt(int index)
{
    return static_cast<Seat>(index);
}

constexpr int indexOf(Seat seat)
{
    return static_cast<int>(seat);
}

/// Of two.
constexpr Seat opposite(Seat seat)
{
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// One value for each of two seats.
template <typename Value>
struct PerSeat
{
    Value first{};
    Value second{};

    Value &operator[](Seat seat) { return seat == Seat::First ? first : second; }
    const Value &operator[](Seat seat) const { return seat == Seat::First ? first : second; }
    friend bool operator==(const PerSeat &, const PerSeat &) = default;
};

} // namespace lian
