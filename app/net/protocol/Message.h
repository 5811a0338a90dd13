#pragma once

#include "net/protocol/PlainText.h"
#include "net/protocol/Round.h"

#include <QByteArray>

// The protocol, as docs/dev/network.md describes it.

namespace lian::net {

/// Covers the rules, the Link dealer and the battle's maps too: all must deal a seed alike.
inline constexpr int protocolVersion = 2;
inline constexpr quint16 defaultPort = 47815;

/// Why a connection ended. From Dropped on they are never sent.
enum class Reason {
    Left,
    OtherVersion,
    WrongCode,
    TooManyGuesses,
    Full, ///< The room.
    Busy, ///< The server, in all or for this address.
    NoServer, ///< A player's window founds no rooms for others.
    Removed,
    Malformed,
    Oversized,
    Flooding,
    Illegal,
    Silent,
    Dropped,
    Unreachable,
    Abandoned,
    Insecure, ///< The other end does not speak TLS.
    WrongHost, ///< Its certificate is not the one that was pinned.
    Untrusted, ///< None was pinned, and the system does not trust its certificate for that name.
};

constexpr auto namesOf(Reason)
{
    return std::array{"left",      "other-version", "wrong-code", "too-many-guesses", "full",
                      "busy",      "no-server",     "removed",    "malformed",        "oversized",
                      "flooding",  "illegal",       "silent",     "dropped",          "unreachable",
                      "abandoned", "insecure",      "wrong-host", "untrusted"};
}

/// Whether a member who hears this on coming back has found that the room is no longer there.
constexpr bool turnsAway(Reason reason)
{
    return reason == Reason::Left || reason == Reason::WrongCode || reason == Reason::TooManyGuesses
           || reason == Reason::WrongHost;
}

/// Each member reads it in their own language.
enum class Phrase { Hello, GoodLuck, WellPlayed, OneMoment, Oops, Again, Thanks, Goodbye };

constexpr auto namesOf(Phrase)
{
    return std::array{"hello", "good-luck", "well-played", "one-moment",
                      "oops",  "again",     "thanks",      "goodbye"};
}

// To a room.

struct Hello
{
    int version = protocolVersion;
    QString room; ///< Empty for the one in a player's window.
    QString code;
    QString token; ///< Made up by the member, who is known by it from then on.
    QString name;
    std::optional<Terms> founding; ///< Asks a server to make the room, unless it has.
};

struct Sit
{
    std::optional<int> place; ///< Empty to watch.
};

struct Ready
{
    bool isReady = true;
    Terms terms; ///< It holds for these alone.
};

struct SetTerms
{
    Terms terms;
};

struct Remove
{
    MemberId member = MemberId::None;
    QString code; ///< Takes the place of the one that they know.
};

struct Request
{
    int round = 0;
    int seen = 0; ///< How many of the round's events the sender had.
    Seat seat = Seat::First;
    MatchAction action;
};

// From a room. Its Round, and each Event, are messages too.

struct Welcome
{
    MemberId you = MemberId::None;
};

struct LobbyNews
{
    Lobby lobby;
    bool hasRound = false;
};

// Both ways.

struct Remark
{
    std::variant<Phrase, QString> words;
    QString name; ///< The room fills it in.
};

struct Ping
{
    std::chrono::milliseconds at{}; ///< The room's clock. Below zero while a battle is counted in.
};

struct Bye
{
    Reason reason = Reason::Left;
    int version = protocolVersion;
    bool isReceived = false; ///< The other end said it. Not on the wire.
};

using Message = std::variant<Hello, Sit, Ready, SetTerms, Remove, Request, Welcome, Round, Event,
                             LobbyNews, Remark, Ping, Bye>;

/// One line, with its end.
QByteArray encode(const Message &message);
/// Empty if the line is malformed. Of a Hello in another version, only the version is read.
std::optional<Message> decode(const QByteArray &line);

} // namespace lian::net
