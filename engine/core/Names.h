#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace lian {

// An enum whose values count from 0 gets lasting names, for files and command lines, from a
// function in its own namespace:
//
//     constexpr auto namesOf(Edge) { return std::array{"open", "closed"}; }

template <typename Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
constexpr auto allValues()
{
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

constexpr char asciiLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// The value with that name, in any letter case.
template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name)
{
    for (const Enum value : allValues<Enum>()) {
        if (std::ranges::equal(nameOf(value), name, {}, asciiLower, asciiLower))
            return value;
    }
    return std::nullopt;
}

} // namespace lian
