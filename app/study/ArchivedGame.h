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
    /// Its names are empty unless the caller fills them, as they depend on the language.
    gomoku::Record record;

    /// `state` is the one at the node `last` of the game's tree.
    static ArchivedGame of(const PerSeat<PlayerSpec> &players, const gomoku::GameTree &tree,
                           gomoku::NodeId last, const gomoku::GameState &state,
                           const QDateTime &finished);

    /// The colour of the only person who played.
    std::optional<gomoku::Stone> playerColour() const;

    QJsonObject toJson() const;
    static std::optional<ArchivedGame> fromJson(const QJsonObject &json);
};

} // namespace lian
