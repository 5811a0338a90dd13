#include "base/Json.h"

namespace lian {

bool JsonReader::require(bool condition)
{
    m_ok = m_ok && condition;
    return condition;
}

int JsonReader::integer(const QJsonValue &value, int min, int max)
{
    const qint64 number = value.toInteger(qint64(min) - 1);
    return require(number >= min && number <= max) ? static_cast<int>(number) : min;
}

bool JsonReader::boolean(const QJsonValue &value)
{
    require(value.isBool());
    return value.toBool();
}

QString JsonReader::string(const QJsonValue &value)
{
    require(value.isString());
    return value.toString();
}

QJsonArray JsonReader::array(const QJsonValue &value)
{
    require(value.isArray());
    return value.toArray();
}

QJsonObject JsonReader::object(const QJsonValue &value)
{
    require(value.isObject());
    return value.toObject();
}

std::chrono::milliseconds JsonReader::time(const QJsonValue &value)
{
    // Long enough for any game, and far from overflowing in sums.
    constexpr std::chrono::milliseconds longest = std::chrono::years(100);
    const std::chrono::milliseconds time(value.toInteger(-1));
    return require(time.count() >= 0 && time <= longest) ? time : std::chrono::milliseconds();
}

QDate JsonReader::date(const QJsonValue &value)
{
    const QDate day = QDate::fromString(value.toString(), Qt::ISODate);
    require(day.isValid());
    return day;
}

std::uint64_t JsonReader::seed(const QJsonValue &value)
{
    bool isNumber = false;
    const std::uint64_t seed = value.toString().toULongLong(&isNumber);
    require(isNumber);
    return seed;
}

} // namespace lian
