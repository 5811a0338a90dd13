#pragma once

#include "net/room/Guest.h"
#include "net/room/Host.h"
#include "play/Fixtures.h"

#include <list>

namespace lian::test {

template <typename Value>
struct PerRole
{
    Value host{};
    Value guest{};

    Value &operator[](net::Role role) { return role == net::Role::Host ? host : guest; }
};

/// A connection in memory. Bytes move only when a test moves them.
struct Pipe
{
    class End : public net::Wire
    {
    public:
        End(std::shared_ptr<Pipe> pipe, net::Role role)
            : m_pipe(std::move(pipe))
            , m_role(role)
        {
            m_pipe->ends[role] = this;
        }
        ~End() override { m_pipe->ends[m_role] = nullptr; }

        void write(const QByteArray &bytes) override
        {
            m_pipe->bytesFor[opposite(m_role)] += bytes;
        }

    private:
        std::shared_ptr<Pipe> m_pipe;
        net::Role m_role;
    };

    /// Hands that side at most so many of the bytes that are on their way to it.
    void deliver(net::Role to, qsizetype most)
    {
        const QByteArray bytes = bytesFor[to].left(most);
        bytesFor[to].remove(0, bytes.size());
        if (ends[to] && !isCut && !bytes.isEmpty())
            emit ends[to]->received(bytes);
    }

    /// Nothing more gets through. A side that is not told finds out by the silence.
    void cut(PerRole<bool> isTold)
    {
        isCut = true;
        for (const net::Role role : {net::Role::Host, net::Role::Guest}) {
            if (ends[role] && isTold[role])
                emit ends[role]->broken();
        }
    }

    PerRole<End *> ends;
    PerRole<QByteArray> bytesFor;
    bool isCut = false;
};

/// A host and a guest, joined by pipes, on a fake clock.
struct MemoryRoom
{
    explicit MemoryRoom(const net::Round &round)
    {
        host = std::make_unique<net::Host>(
            net::SavedRoom{.name = "Ann", .code = "123456", .round = round}, clock.source());
    }

    /// The caller's end of a new connection to the host.
    std::unique_ptr<net::Wire> dial()
    {
        const std::shared_ptr<Pipe> &pipe = pipes.emplace_back(std::make_shared<Pipe>());
        host->admit(std::make_unique<Pipe::End>(pipe, net::Role::Host));
        return std::make_unique<Pipe::End>(pipe, net::Role::Guest);
    }

    std::unique_ptr<net::Guest> newGuest(const QString &code, const QString &token)
    {
        return revive({.role = net::Role::Guest, .name = "Bo", .code = code, .token = token},
                      false);
    }

    std::unique_ptr<net::Guest> revive(const net::SavedRoom &saved, bool hasAccepted)
    {
        return std::make_unique<net::Guest>(
            saved, hasAccepted, [this] { return dial(); }, clock.source());
    }

    void begin()
    {
        guest = newGuest("123456", "token");
        settle();
        guest->accept();
        settle();
    }

    /// Delivers everything, and every answer to it.
    void settle()
    {
        for (int exchange = 0; exchange < 3; ++exchange) {
            for (const std::shared_ptr<Pipe> &pipe : pipes) {
                pipe->deliver(net::Role::Host, 1 << 24);
                pipe->deliver(net::Role::Guest, 1 << 24);
            }
        }
    }

    void tick(std::chrono::milliseconds time)
    {
        clock.now += time;
        host->tick();
        if (guest)
            guest->tick();
        pipes.remove_if([](const auto &pipe) {
            return pipe->isCut || (!pipe->ends.host && !pipe->ends.guest);
        });
    }

    /// Lets time pass on a network that works.
    void wait(std::chrono::milliseconds time)
    {
        constexpr std::chrono::milliseconds step(500);
        for (; time.count() > 0; time -= step) {
            tick(step);
            settle();
        }
    }

    FakeClock clock;
    std::list<std::shared_ptr<Pipe>> pipes;
    std::unique_ptr<net::Host> host;
    std::unique_ptr<net::Guest> guest;
};

} // namespace lian::test
