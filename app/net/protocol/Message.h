#pragma once

#include "net/protocol/Event.h"

#include <QByteArray>
#include <QString>

// The protocol, as docs/dev/network.md describes it.

namespace lian::net {

/// Covers the rules and the Link dealer too: both ends must deal a seed alike.
inline constexpr int protocolVersion = 1;
inline constexpr quint16 defaultPort = 47815;
inline constexpr int maxMessageBytes = 2048;
inline constexpr int maxNameLength = 24;
inline constexpr int maxSecretLength = 64;

/// Why a connection ended. The last three are never sent.
enum class Reason {
    Left,
    OtherVersion,
    WrongCode,
    TooManyGuesses,
    Full,
    Malformed,
    Oversized,
    Flooding,
    Illegal,
    Silent,
    Dropped,
    Unreachable,
    Abandoned,
};

constexpr auto namesOf(Reason)
{
    return std::array{"left",      "other-version", "wrong-code", "too-many-guesses", "full",
                      "malformed", "oversized",     "flooding",   "illegal",          "silent",
                      "dropped",   "unreachable",   "abandoned"};
}

struct Hello
{
    int version = protocolVersion;
    QString code;
    QString token; ///< Made up by the guest, who is known by it from then on.
    QString name;
};

struct Offer
{
    QString name;
    Terms terms;
};

struct Accept
{
};

/// The round from its start. Its events so far follow at once.
struct Begin
{
    QString name;
    Round round;
    int eventCount = 0;
};

struct Request
{
    int round = 0;
    int seen = 0; ///< How many of the round's events the guest had.
    MatchAction action;
};

struct Ping
{
    std::chrono::milliseconds at{}; ///< The host's clock.
};

/// Whether a guest who hears this on coming back has found that the game is no longer there.
constexpr bool turnsAway(Reason reason)
{
    return reason == Reason::Left || reason == Reason::WrongCode || reason == Reason::TooManyGuesses
           || reason == Reason::Full;
}

struct Bye
{
    Reason reason = Reason::Left;
    int version = protocolVersion;
    bool isReceived = false; ///< The other end said it. Not on the wire.
};

using Message = std::variant<Hello, Offer, Accept, Begin, Request, Event, Ping, Bye>;

/// One line, with its end.
QByteArray encode(const Message &message);
/// Empty if the line is malformed. Of a Hello in another version, only the version is read.
std::optional<Message> decode(const QByteArray &line);

/// On one line, without control characters, and no longer than maxNameLength.
QString cleanName(const QString &name);
/// Without spaces or full-width digits, which a copied or typed code may have.
QString plainCode(const QString &code);

} // namespace lian::net
