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
struct Prompt
{
    Revision revision{};
    gomoku::GameState state;
    std::uint64_t seed = 0; ///< New for each turn, so that a repeated line need not repeat.
    std::optional<std::chrono::milliseconds> timeLeft;
    std::chrono::milliseconds increment{};
};

/// A program that sits in a Gomoku seat, or gives hints. No call waits, and answers come as
/// signals.
class Player : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Answered by acted() or failed().
    virtual void ask(const Prompt &prompt) = 0;
    /// The other side is to act, and this one may use the time until it is cancelled.
    virtual void ponder(const gomoku::GameState &) {}
    /// The answer is no longer wanted. One that still comes does no harm.
    virtual void cancel() = 0;

signals:
    void acted(lian::Revision revision, const lian::gomoku::Action &action);
    /// `reason` is a translated sentence.
    void failed(lian::Revision revision, const QString &reason);
};

} // namespace lian
