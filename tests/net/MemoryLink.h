#pragma once

#include "net/room/ComputerSeats.h"
#include "net/room/Hub.h"
#include "play/Fixtures.h"

#include <list>

namespace lian::test {

enum class Side { Room, Member };

template <typename Value>
struct PerSide
{
    Value room{};
    Value member{};

    Value &operator[](Side side) { return side == Side::Room ? room : member; }
};

/// A connection in memory. Bytes move only when a test moves them.
struct Pipe
{
    class End : public net::Wire
    {
    public:
        End(std::shared_ptr<Pipe> pipe, Side side)
            : m_pipe(std::move(pipe))
            , m_side(side)
        {
            m_pipe->ends[side] = this;
        }
        ~End() override { m_pipe->ends[m_side] = nullptr; }

        void write(const QByteArray &bytes) override
        {
            m_pipe->bytesFor[m_side == Side::Room ? Side::Member : Side::Room] += bytes;
        }

    private:
        std::shared_ptr<Pipe> m_pipe;
        Side m_side;
    };

    /// Hands that side at most so many of the bytes that are on their way to it.
    void deliver(Side to, qsizetype most)
    {
        const QByteArray bytes = bytesFor[to].left(most);
        bytesFor[to].remove(0, bytes.size());
        if (ends[to] && !isCut && !bytes.isEmpty())
            emit ends[to]->received(bytes);
    }

    /// Nothing more gets through. A side that is not told finds out by the silence.
    void cut(PerSide<bool> isTold)
    {
        isCut = true;
        for (const Side side : {Side::Room, Side::Member}) {
            if (ends[side] && isTold[side])
                emit ends[side]->broken(net::Reason::Dropped);
        }
    }

    QString caller;
    PerSide<End *> ends;
    PerSide<QByteArray> bytesFor;
    bool isCut = false;
};

/// A room as in a player's window, and its members, joined by pipes on a fake clock. Each member's
/// name is their token and their origin too.
struct MemoryRoom
{
    /// With Ann, its owner, inside.
    explicit MemoryRoom(const net::Terms &terms = {}, std::uint64_t seed = 5)
        : nextSeed(seed)
    {
        restart(net::RoomState::found(terms, "123456", "Ann", "Ann"));
        enter("Ann");
    }

    /// As after a kill.
    void restart(net::RoomState state)
    {
        hub.reset();
        for (const auto &pipe : pipes)
            pipe->cut({false, true});
        hub.emplace(net::HubLimits(), clock.source(), [this] { return nextSeed++; });
        hub->open({}, std::move(state));
    }

    net::Room &room() { return *hub->room({}); }
    net::Guest &operator[](const QString &name) { return *guests.at(name); }
    net::Guest &ann() { return (*this)["Ann"]; }
    net::Guest &bo() { return (*this)["Bo"]; }

    /// The caller's end of a new connection.
    std::unique_ptr<net::Wire> dial(const QString &caller)
    {
        const std::shared_ptr<Pipe> &pipe =
            pipes.emplace_back(std::make_shared<Pipe>(Pipe{caller}));
        if (offline.contains(caller))
            pipe->isCut = true;
        else
            hub->admit(std::make_unique<Pipe::End>(pipe, Side::Room), caller);
        return std::make_unique<Pipe::End>(pipe, Side::Member);
    }

    net::Guest &start(const net::Ticket &ticket, const net::Guest::Arrival &arrival)
    {
        const auto dialRoom = [this](const net::Ticket &own) { return dial(own.name); };
        computers.erase(ticket.name);
        return *(guests[ticket.name] =
                     std::make_unique<net::Guest>(ticket, arrival, dialRoom, clock.source()));
    }

    net::Guest &enter(const QString &name, const QString &code = "123456")
    {
        net::Guest &guest = start({.name = name, .code = code, .token = name}, {});
        settle();
        return guest;
    }

    /// They come, and all who have a place are ready.
    void begin(const QStringList &others = {"Bo"})
    {
        for (const QString &name : others)
            enter(name);
        for (const auto &[name, guest] : guests)
            guest->setReady(true);
        settle();
    }

    void cut(const QString &name, PerSide<bool> isTold = {true, true})
    {
        for (const auto &pipe : pipes) {
            if (pipe->caller == name)
                pipe->cut(isTold);
        }
    }

    /// Until the name is taken out of `offline` again.
    void unplug(const QString &name, PerSide<bool> isTold = {true, true})
    {
        offline << name;
        cut(name, isTold);
        settle();
    }

    /// Delivers everything, and every answer to it.
    void settle()
    {
        for (int exchange = 0; exchange < 3; ++exchange) {
            for (const Side side : {Side::Room, Side::Member}) {
                for (const std::shared_ptr<Pipe> &pipe : pipes)
                    pipe->deliver(side, 1 << 24);
            }
        }
    }

    void tick(std::chrono::milliseconds time)
    {
        clock.now += time;
        hub->tick();
        for (const auto &[name, guest] : guests) {
            guest->tick();
            computers[name].play(*guest);
        }
        pipes.remove_if([](const auto &pipe) {
            return pipe->isCut || (!pipe->ends.room && !pipe->ends.member);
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

    /// Connects, writes the bytes, and returns the reason that it is sent away with.
    std::optional<net::Reason> replyTo(const QByteArray &bytes, const QString &caller = "stranger",
                                       std::chrono::milliseconds patience = {})
    {
        const std::unique_ptr<net::Wire> wire = dial(caller);
        QByteArray reply;
        QObject::connect(wire.get(), &net::Wire::received,
                         [&](const QByteArray &more) { reply += more; });
        wire->write(bytes);
        settle();
        wait(patience);
        const std::optional<net::Message> last = net::decode(reply.trimmed().split('\n').back());
        const net::Bye *bye = last ? std::get_if<net::Bye>(&*last) : nullptr;
        return bye ? std::optional(bye->reason) : std::nullopt;
    }

    FakeClock clock;
    std::uint64_t nextSeed;
    QSet<QString> offline;
    std::list<std::shared_ptr<Pipe>> pipes;
    std::optional<net::Hub> hub;
    std::map<QString, std::unique_ptr<net::Guest>> guests;
    std::map<QString, net::ComputerSeats> computers;
};

inline QByteArray hello(const QString &code, const QString &token = "stranger")
{
    return net::encode(net::Hello{.code = code, .token = token, .name = "Cy"});
}

inline net::Terms battleFor(int seats)
{
    return {.contest = net::Contest::LinkBattle, .battle = {.seats = seats}, .map = 1};
}

} // namespace lian::test
