#pragma once

#include "gomoku/Record.h"
#include "storage/GomokuOptions.h"

#include <QDateTime>
#include <QJsonObject>

namespace lian {

/// A finished game in the history.
struct ArchivedGame
{
    static constexpr int version = 1;

    QDateTime finished;
    PlayerSpec black;
    PlayerSpec white;
    gomoku::Record record;
    bool isAssisted = false; ///< By a hint, a take-back or the coach.

    /// Gives the record its date, and the players' names in the current language.
    static ArchivedGame of(const PlayerSpec &black, const PlayerSpec &white, gomoku::Record record,
                           const QDateTime &finished);

    /// The colour of the only person who played.
    std::optional<gomoku::Stone> playerColour() const;

    QJsonObject toJson() const;
    static std::optional<ArchivedGame> fromJson(const QJsonObject &json);
};

} // namespace lian
