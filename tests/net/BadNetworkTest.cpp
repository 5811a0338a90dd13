#include "gomoku/Positions.h"
#include "net/Bot.h"
#include "net/MemoryLink.h"

#include <QTest>

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using test::fingerprint;
using test::Side;

namespace {

template <typename Enum>
Enum anyOf(Random &random)
{
    return random.pick(allValues<Enum>());
}

Terms anyTermsForTwo(Random &random)
{
    return {static_cast<Contest>(random.below(3)),
            anyOf<Role>(random),
            test::playable({anyOf<gomoku::Rule>(random), 9, anyOf<gomoku::Opening>(random)}),
            std::chrono::minutes(random.below(2)),
            1s,
            anyOf<TakeBackLimit>(random),
            link::Preset::Easy,
            anyOf<link::Shift>(random),
            anyOf<link::Edge>(random)};
}

Terms anyBattle(Random &random)
{
    Terms terms = test::battleFor(2 + random.below(5));
    terms.battle.hasTeams = random.chance(40);
    terms.rivals = anyOf<RivalStrength>(random);
    terms.map = 0;
    return terms;
}

/// Impatient players and a spectator, on a network that delays, splits and cuts, at computers that
/// crash.
class Ordeal
{
public:
    Ordeal(std::uint64_t seed, Terms (*chooseTerms)(Random &))
        : m_random(seed)
        , m_room(chooseTerms(m_random), m_random.next())
    {
        const int seats = m_room.ann().lobby()->terms.seats();
        m_room.begin(QStringList{"Bo", "Cy", "Di", "Ed", "Flo"}.first(seats - 1
                                                                      - m_random.below(seats - 1)));
        if (m_random.chance(30))
            m_room.enter("Zoe");
        watchRoom();
        for (const auto &[name, guest] : m_room.guests)
            watch(*guest);
    }

    /// Empty if all went well.
    QString run()
    {
        for (int step = 0;
             m_fault.isEmpty() && (m_room.room().isGameUnderWay() || m_random.chance(80)); ++step) {
            if (step == 5000)
                return "The game did not end";
            for (const auto &[name, guest] : m_room.guests)
                act(*guest);
            carryBytes();
            misbehave();
            m_room.tick(std::chrono::milliseconds(m_random.below(400)));
        }
        m_room.computers.clear();
        m_room.wait(6s);
        for (const auto &[name, guest] : m_room.guests) {
            if (guest->stage() != Guest::Stage::Inside)
                return "A member did not come back";
            if (fingerprint(guest->round(), guest->shownMatch()) != roomsFingerprint())
                return "The ends differ at the end";
            if (guest->self().wins != m_room.room().state().lobby.find(guest->self().id)->wins)
                return "The scores differ";
        }
        return m_fault;
    }

    int cuts = 0;
    int kills = 0;
    int hits = 0;

private:
    QString roomsFingerprint()
    {
        return fingerprint(*m_room.room().state().round, m_room.room().match());
    }

    void watchRoom()
    {
        const auto note = [this] {
            m_history[{m_room.room().state().round->number, m_room.room().match().actionCount()}] =
                roomsFingerprint();
        };
        note();
        QObject::connect(&m_room.room(), &Room::eventAdded, note);
        QObject::connect(&m_room.room(), &Room::changed, note);
    }

    /// Every position that a member ever confirms must be one that the room had.
    void watch(const Guest &guest)
    {
        QObject::connect(&guest, &Guest::changed, [this, &guest] {
            if (guest.stage() == Guest::Stage::Ended)
                m_fault = "An honest member was sent away";
            else if (guest.match()
                     && fingerprint(guest)
                            != m_history[{guest.round().number, guest.match()->actionCount()}])
                m_fault = "The ends disagree";
        });
        QObject::connect(&guest, &Guest::happened, [this](const Effects &effects) {
            hits += !effects.empty() && effects.front().is(BattleNews::Kind::Hit) ? 1 : 0;
        });
    }

    void act(Guest &guest)
    {
        if (!guest.match())
            return;
        const int whim = m_random.below(1000);
        if (whim < 2) {
            guest.submit(GiveUp{});
        } else if (whim < 40) {
            guest.submit(Propose{anyOf<Proposal>(m_random)});
        } else if (whim < 200 && guest.match()->openProposal()) {
            guest.submit(Answer{m_random.chance(35)});
        } else if (whim < 300 && guest.match()->isOver()) {
            guest.setReady(true);
        } else if (const auto move = whim < 700 ? test::someMove(guest, m_random) : std::nullopt) {
            guest.submit(*move);
        }
    }

    void carryBytes()
    {
        for (const auto &pipe : m_room.pipes) {
            for (const Side side : {Side::Room, Side::Member}) {
                if (m_random.chance(70))
                    pipe->deliver(side, m_random.chance(50) ? m_random.below(100) : 1 << 20);
            }
        }
    }

    void misbehave()
    {
        const int fate = m_random.below(1000);
        if (fate >= 12)
            return;
        const Ticket victim =
            std::next(m_room.guests.begin(), m_random.below(static_cast<int>(m_room.guests.size())))
                ->second->ticket();
        m_room.cut(victim.name, {m_random.chance(70), m_random.chance(70)});
        ++cuts;
        kills += fate < 4 ? 1 : 0;
        if (fate < 2) {
            m_room.restart(RoomState::fromJson(m_room.room().state().toJson()).value());
            watchRoom();
        } else if (fate < 4) {
            watch(m_room.start(victim, {.isReturning = true}));
        }
    }

    Random m_random;
    test::MemoryRoom m_room;
    std::map<std::pair<int, int>, QString> m_history;
    QString m_fault;
};

} // namespace

class BadNetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndsNeverDisagree_data()
    {
        QTest::addColumn<bool>("isBattle");
        QTest::addColumn<int>("rooms");
        QTest::newRow("for two") << false << 300;
        QTest::newRow("battles") << true << 30;
    }

    void theEndsNeverDisagree()
    {
        QFETCH(bool, isBattle);
        QFETCH(int, rooms);
        rooms *= std::max(qEnvironmentVariableIntValue("LIAN_ORDEAL_TIMES"), 1);
        int cuts = 0;
        int kills = 0;
        int hits = 0;
        for (int seed = 0; seed < rooms; ++seed) {
            Ordeal ordeal(seed, isBattle ? anyBattle : anyTermsForTwo);
            const QString fault = ordeal.run();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
            cuts += ordeal.cuts;
            kills += ordeal.kills;
            hits += ordeal.hits;
        }
        qInfo("%d cuts, %d of them by a kill; %d attacks seen to land", cuts, kills, hits);
        QVERIFY(cuts > rooms / 2 && kills > rooms / 10 && (hits > 0) == isBattle);
    }
};

QTEST_GUILESS_MAIN(BadNetworkTest)
#include "BadNetworkTest.moc"
