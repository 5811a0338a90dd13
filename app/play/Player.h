#pragma once

#include "gomoku/GameState.h"

#include <QObject>

#include <chrono>
#include <cstdint>
#include <optional>

namespace lian {

/// Counts the changes to a game. An answer names the revision that it was asked in.
enum class Revision : quint64 {};

/// What a player is told when it is asked to act.
struct Turn
{
    Revision revision{};
    gomoku::GameState state;
    std::uint64_t seed = 0; ///< New for each turn, so that a repeated line need not repeat.
    std::optional<std::chrono::milliseconds> timeLeft;
    std::chrono::milliseconds increment{};
};

/// Whoever sits in a Gomoku seat. No call waits, and answers come as signals.
class Player : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Answered by acted() or failed().
    virtual void ask(const Turn &turn) = 0;
    /// The answer is no longer wanted. One that still comes does no harm.
    virtual void cancel() = 0;
    /// Something was done at the screen on this player's turn.
    virtual void takeInput(const gomoku::Action &) {}
    /// The other seat would like to take its move back. To refuse, stay silent.
    virtual void proposeTakeBack(Revision revision) { emit takeBackApproved(revision); }

signals:
    void acted(lian::Revision revision, const lian::gomoku::Action &action);
    void takeBackApproved(lian::Revision revision);
    /// `reason` is a translated sentence.
    void failed(lian::Revision revision, const QString &reason);
};

} // namespace lian
