#include "core/Names.h"
#include "net/Bot.h"
#include "net/MemoryLink.h"

#include "gomoku/Positions.h"
#include <QTest>

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using test::fingerprint;

namespace {

template <typename Enum>
Enum anyOf(Random &random)
{
    return random.pick(allValues<Enum>());
}

Round anyRound(Random &random)
{
    return {{anyOf<Contest>(random), anyOf<Role>(random),
             test::playable({anyOf<gomoku::Rule>(random), 9, anyOf<gomoku::Opening>(random)}),
             std::chrono::minutes(random.below(2)), 1s, anyOf<TakeBackLimit>(random),
             link::Preset::Easy, anyOf<link::Shift>(random), anyOf<link::Edge>(random)},
            0,
            random.next()};
}

/// Two impatient players on a network that delays, splits and cuts, at computers that crash.
class Ordeal
{
public:
    explicit Ordeal(std::uint64_t seed)
        : m_random(seed)
        , m_room(anyRound(m_random))
    {
        m_room.begin();
        watchHost();
        watchGuest();
    }

    /// Empty if all went well.
    QString run()
    {
        for (int step = 0;
             m_fault.isEmpty() && (!m_room.host->match()->isOver() || m_random.chance(80));
             ++step) {
            if (step == 5000)
                return "The game did not end";
            act(*m_room.host);
            act(*m_room.guest);
            carryBytes();
            misbehave();
            m_room.tick(std::chrono::milliseconds(m_random.below(400)));
        }
        m_room.wait(6s);
        if (m_room.guest->stage() != Peer::Stage::Playing)
            return "The guest did not come back";
        if (fingerprint(*m_room.guest, m_room.guest->shownMatch()) != fingerprint(*m_room.host))
            return "The ends differ at the end";
        return m_fault;
    }

    int cuts = 0;
    int kills = 0;

private:
    static std::pair<int, int> placeOf(const Peer &peer)
    {
        return {peer.saved().round.number, peer.match()->actionCount()};
    }

    void watchHost()
    {
        const auto note = [this] {
            m_hostStates[placeOf(*m_room.host)] = fingerprint(*m_room.host);
        };
        note();
        QObject::connect(m_room.host.get(), &Peer::happened, note);
        QObject::connect(m_room.host.get(), &Peer::matchLoaded, note);
    }

    /// Every position that the guest ever confirms must be one that the host had.
    void watchGuest()
    {
        const Guest *guest = m_room.guest.get();
        QObject::connect(guest, &Peer::changed, [this, guest] {
            if (guest->stage() == Peer::Stage::Ended)
                m_fault = "An honest peer was sent away";
            else if (guest->match() && fingerprint(*guest) != m_hostStates[placeOf(*guest)])
                m_fault = "The ends disagree";
        });
    }

    void act(Peer &peer)
    {
        if (!peer.match())
            return;
        const int whim = m_random.below(1000);
        if (whim < 2) {
            peer.submit(GiveUp{});
        } else if (whim < 40) {
            peer.submit(Propose{anyOf<Proposal>(m_random)});
        } else if (whim < 200 && peer.match()->openProposal()) {
            peer.submit(Answer{m_random.chance(35)});
        } else if (const auto move = whim < 700 ? test::someMove(peer, m_random) : std::nullopt) {
            peer.submit(*move);
        }
    }

    void carryBytes()
    {
        for (const auto &pipe : m_room.pipes) {
            for (const Role role : allValues<Role>()) {
                if (m_random.chance(70))
                    pipe->deliver(role, m_random.chance(50) ? m_random.below(100) : 1 << 20);
            }
        }
    }

    void misbehave()
    {
        const int fate = m_random.below(1000);
        if (fate >= 12)
            return;
        for (const auto &pipe : m_room.pipes)
            pipe->cut({m_random.chance(70), m_random.chance(70)});
        ++cuts;
        kills += fate < 4 ? 1 : 0;
        if (fate < 2) {
            m_room.host = std::make_unique<Host>(
                *SavedRoom::fromJson(m_room.host->saved().toJson()), m_room.clock.source());
            watchHost();
        } else if (fate < 4) {
            m_room.guest = m_room.revive(m_room.guest->saved(), true);
            watchGuest();
        }
    }

    Random m_random;
    test::MemoryRoom m_room;
    std::map<std::pair<int, int>, QString> m_hostStates;
    QString m_fault;
};

} // namespace

class BadNetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndsNeverDisagreeInAThousandGames()
    {
        int cuts = 0;
        int kills = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Ordeal ordeal(seed);
            const QString fault = ordeal.run();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
            cuts += ordeal.cuts;
            kills += ordeal.kills;
        }
        qInfo("%d cuts, %d of them by a kill", cuts, kills);
        QVERIFY(cuts > 500 && kills > 100);
    }
};

QTEST_GUILESS_MAIN(BadNetworkTest)
#include "BadNetworkTest.moc"
