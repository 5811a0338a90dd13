#pragma once

#include "Files.h"
#include "net/client/NetworkSession.h"
#include "play/Fixtures.h"

#include <QTemporaryDir>

namespace lian::test {

/// A session with real sockets, on a folder of its own.
struct Player
{
    /// From a saved game, if one is given.
    explicit Player(const QByteArray &save = {})
    {
        if (!save.isEmpty())
            writeFile(dir.filePath("network-1.json"), save);
        restart();
    }

    void restart()
    {
        session.reset();
        folder.emplace(dir.path());
        session.emplace(*folder, clock.source(), [] { return 7; });
    }

    net::Guest &guest() const { return *session->guest(); }

    net::Invitation host()
    {
        session->host({.name = "Annabelle", .address = "127.0.0.1", .port = 0, .code = "sesame"},
                      {});
        return session->invitation();
    }

    [[nodiscard]] bool reaches(net::Guest::Stage stage) const
    {
        return eventually([&] { return guest().stage() == stage; });
    }

    [[nodiscard]] bool trustsHost() const
    {
        if (!reaches(net::Guest::Stage::Checking))
            return false;
        guest().trustHost();
        return true;
    }

    /// Joins, accepts the terms, and waits for the game to begin.
    [[nodiscard]] bool plays(const net::Invitation &invitation)
    {
        session->join(invitation, "Bartholomew");
        const bool isTyped = invitation.room.isEmpty() && invitation.fingerprint.isEmpty();
        if ((isTyped && !trustsHost()) || !reaches(net::Guest::Stage::Inside))
            return false;
        guest().setReady(true);
        return eventually([&] { return guest().isGameUnderWay(); });
    }

    std::optional<net::Reason> refusal() const
    {
        return reaches(net::Guest::Stage::Ended) ? std::optional(guest().farewell()->reason)
                                                 : std::nullopt;
    }

    QTemporaryDir dir;
    FakeClock clock;
    std::optional<DataFolder> folder;
    std::optional<net::NetworkSession> session;
};

} // namespace lian::test
