#pragma once

#include "gomoku/Rules.h"
#include "search/Limits.h"

#include <QMap>
#include <QString>

namespace lian::pbrain {

/// What the manager has said with INFO.
class Settings
{
public:
    /// Ignores keys that it does not know. False if the value is not the number that the key needs.
    bool set(const QString &key, const QString &value);
    /// Yixin's managers say 2 for Renju, where the others mean a continuous game.
    void assumeYixin() { m_yixin = true; }

    /// Nothing if it is a game that Lian does not play.
    std::optional<gomoku::Rule> rule() const;
    search::Limits limits(const search::Stopwatch &elapsed) const;
    std::size_t tableBytes() const;

private:
    /// Nothing for a value that is missing, or is the protocol's 0 for "no limit".
    std::optional<qint64> limit(const QString &key) const;
    std::optional<search::TimeBudget> timeBudget(const search::Stopwatch &elapsed) const;

    QMap<QString, qint64> m_values;
    bool m_yixin = false;
};

} // namespace lian::pbrain
