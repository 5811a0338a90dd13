#pragma once

#include "core/Names.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace lian {

template <NamedEnum Enum>
QString nameString(Enum value)
{
    return QString::fromUtf8(QByteArrayView(nameOf(value)));
}

inline QJsonValue toJson(std::chrono::milliseconds time)
{
    return static_cast<qint64>(time.count());
}

/// As text, because a JSON number holds only 53 bits.
inline QJsonValue seedToJson(std::uint64_t seed)
{
    return QString::number(seed);
}

/// Takes typed values out of JSON. A bad value yields a harmless one and is remembered, so that a
/// format reads straight through and asks once, at the end, whether all was well.
class JsonReader
{
public:
    bool ok() const { return m_ok; }
    bool require(bool condition);

    template <typename Value>
    std::optional<Value> result(Value value) const
    {
        return m_ok ? std::optional(std::move(value)) : std::nullopt;
    }

    int integer(const QJsonValue &value, int min = 0, int max = std::numeric_limits<int>::max());
    bool boolean(const QJsonValue &value);
    QString string(const QJsonValue &value);
    QJsonArray array(const QJsonValue &value);
    QJsonObject object(const QJsonValue &value);
    std::chrono::milliseconds time(const QJsonValue &value);
    QDate date(const QJsonValue &value);
    std::uint64_t seed(const QJsonValue &value);

    template <NamedEnum Enum>
    Enum named(const QJsonValue &value)
    {
        const auto found = fromName<Enum>(value.toString().toStdString());
        require(found.has_value());
        return found.value_or(Enum{});
    }

private:
    bool m_ok = true;
};

} // namespace lian
