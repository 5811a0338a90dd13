#include "programs/pbrain/Settings.h"

#include "core/Names.h"
#include "gomocup/Protocol.h"
#include "search/Engine.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace lian::pbrain {
namespace {

using gomoku::Rule;
using search::Milliseconds;

constexpr qint64 megabyte = 1 << 20;
constexpr qint64 unlimitedTime = std::numeric_limits<int>::max();

} // namespace

bool Settings::set(const QString &key, const QString &value)
{
    static const QStringList known{"timeout_turn", "timeout_match", "time_left",
                                   "max_memory",   "hash_size",     "rule",
                                   "max_node",     "max_depth",     "thread_num"};
    if (!known.contains(key.toLower()))
        return true;
    bool isNumber = false;
    const qint64 number = value.toLongLong(&isNumber);
    if (isNumber)
        m_values[key.toLower()] = number;
    return isNumber;
}

std::optional<qint64> Settings::limit(const QString &key) const
{
    const qint64 value = m_values.value(key);
    return value > 0 ? std::optional(value) : std::nullopt;
}

std::optional<Rule> Settings::rule() const
{
    const qint64 code = m_values.value("rule");
    for (const Rule rule : allValues<Rule>()) {
        if (code == gomocup::ruleCode(rule))
            return rule;
    }
    return code == 2 && m_yixin ? std::optional(Rule::Renju) : std::nullopt;
}

std::optional<search::TimeBudget> Settings::timeBudget(const search::Stopwatch &elapsed) const
{
    constexpr qint64 defaultTurn = 5000;

    // "timeout_match 0" means that there is no clock, whatever time_left may say.
    const bool unclocked = m_values.value("timeout_match", 1) <= 0;
    const qint64 left =
        unclocked ? unlimitedTime
                  : m_values.value("time_left", limit("timeout_match").value_or(unlimitedTime));
    const bool otherwiseLimited = left < unlimitedTime || limit("max_node") || limit("max_depth");
    const qint64 turn =
        m_values.value("timeout_turn", otherwiseLimited ? unlimitedTime : defaultTurn);
    if (turn >= unlimitedTime && left >= unlimitedTime)
        return std::nullopt;

    // The reserve is for the pipes, and for a busy machine.
    const Milliseconds allowed(std::clamp<qint64>(turn, 0, unlimitedTime));
    const Milliseconds usable = allowed - std::min(allowed / 10 + 1ms, 100ms);
    const auto share = search::TimeBudget::shareOf(
        {Milliseconds(std::clamp<qint64>(left, 0, unlimitedTime)), 0ms, elapsed});
    // Even "as fast as possible" leaves time to see a four.
    return search::TimeBudget{std::max(std::min(share.target, usable), 1ms),
                              std::max(std::min(share.maximum, usable), 1ms), elapsed};
}

search::Limits Settings::limits(const search::Stopwatch &elapsed) const
{
    using search::Limits;
    const auto upTo = [this](const QString &key, int fallback, qint64 most) {
        return static_cast<int>(std::min(limit(key).value_or(fallback), most));
    };
    // Each thread needs some hundreds of kilobytes, which must fit beside the table.
    const qint64 threadsInMemory = limit("max_memory").value_or(1024 * megabyte) / (8 * megabyte);
    return {.nodes = limit("max_node"),
            .depth = upTo("max_depth", Limits::maxDepth, Limits::maxDepth),
            .time = timeBudget(elapsed),
            .threads =
                upTo("thread_num", 1, std::clamp<qint64>(threadsInMemory, 1, Limits::maxThreads))};
}

std::size_t Settings::tableBytes() const
{
    constexpr qint64 restOfProgram = 20 * megabyte;
    constexpr qint64 largest = 2047 * megabyte;

    // In a short search, touching a large table's new pages costs more than the table saves.
    qint64 bytes = m_values.value("timeout_turn") > 5000
                       ? 256 * megabyte
                       : qint64{search::Engine::defaultTableBytes};
    if (const auto kilobytes = limit("hash_size"))
        bytes = std::min(*kilobytes, largest / 1024) * 1024;
    if (const auto memory = limit("max_memory"))
        bytes = std::min(bytes, *memory / 8 * 7 - restOfProgram);
    return std::max(bytes, megabyte / 16);
}

} // namespace lian::pbrain
