#pragma once

#include "base/Json.h"
#include "core/Seat.h"

#include <QCoreApplication>

namespace lian {

enum class PlayerKind { Person, Computer, Program, Remote };

constexpr auto namesOf(PlayerKind)
{
    return std::array{"person", "computer", "program", "remote"};
}

/// Who sits in a seat.
struct PlayerSpec
{
    static constexpr int minLevel = 1;
    static constexpr int maxLevel = 9; ///< The engine at its full strength.

    PlayerKind kind = PlayerKind::Person;
    int level = 2; ///< Of the computer.
    QString program; ///< The path of a Gomocup engine.
    QString name; ///< That a person goes by over the network.
    bool adapts =
        false; ///< The computer follows the player's strength, and `level` is the nearest.

    bool isPerson() const { return kind == PlayerKind::Person; }
    /// The name if there is one, else what the player's language calls such a player.
    QString title() const;
    static QString levelTitle(int level);

    QJsonObject toJson() const;
    static PlayerSpec fromJson(JsonReader &read, const QJsonValue &json);

    friend bool operator==(const PlayerSpec &, const PlayerSpec &) = default;

    Q_DECLARE_TR_FUNCTIONS(PlayerSpec)
};

/// The seat of the only person at the screen, who can then be called "you".
std::optional<Seat> solePerson(const PerSeat<PlayerSpec> &players);

} // namespace lian
