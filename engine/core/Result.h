#pragma once

#include <utility>
#include <variant>

namespace lian {

/// A value, or the reason that there is none. Stands in for C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Result
{
public:
    Result(Value value)
        : m_content(std::in_place_index<0>, std::move(value))
    {
    }
    Result(Error error)
        : m_content(std::in_place_index<1>, std::move(error))
    {
    }

    explicit operator bool() const { return m_content.index() == 0; }

    /// Precondition: there is a value.
    const Value &operator*() const & { return std::get<0>(m_content); }
    Value &operator*() & { return std::get<0>(m_content); }
    Value operator*() && { return std::get<0>(std::move(m_content)); }
    const Value *operator->() const { return &std::get<0>(m_content); }
    Value *operator->() { return &std::get<0>(m_content); }

    /// Precondition: there is no value.
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace lian
