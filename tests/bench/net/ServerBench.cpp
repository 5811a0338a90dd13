#include "net/Bot.h"
#include "net/transport/TlsWire.h"
#include "programs/server/Server.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

// Rooms of two on one server, in which each player makes an action every second: half of them play
// Gomoku, and half race in Link. A game that ends is followed by a rematch. The server is a process
// of its own, held to one core, with its files on the disk; all the players are in this process, on
// another core. So a delay includes the wait for this process to get round to the event.

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;

namespace {

constexpr std::chrono::seconds measuredTime{60};

void prepare(int core)
{
    cpu_set_t cores{};
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 10'000);
    setrlimit(RLIMIT_NOFILE, &files);
}

int serve(const QString &folder)
{
    constexpr int any = 100'000; // Every player comes from the one address.
    Server server(
        {.bound = QHostAddress::LocalHost,
         .port = 0,
         .folder = folder,
         .limits = {.roomsPerOrigin = any, .membersPerOrigin = any, .callsPerOrigin = any}});
    QTextStream(stdout) << server.start()->toString() << Qt::endl;
    return QCoreApplication::exec();
}

struct Usage
{
    double seconds = 0; ///< Of processor time.
    double peakMegabytes = 0;
};

Usage usageOf(const QProcess &process)
{
    const auto read = [&process](const char *name) {
        QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ')
                                              : QByteArrayList();
    };
    const QByteArrayList times = read("stat");
    const QByteArrayList status = read("status");
    return {(times[13].toDouble() + times[14].toDouble())
                / static_cast<double>(sysconf(_SC_CLK_TCK)),
            status[status.indexOf("VmHWM:") + 1].toDouble() / 1024};
}

class Crowd : public QObject
{
public:
    explicit Crowd(Invitation server)
        : m_server(std::move(server))
    {
        m_clock.start();
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &Crowd::giveTurns);
        m_timer.start(2ms);
    }

    void addRoom()
    {
        m_server.room = randomHex(roomNameBytes);
        m_server.code = randomHex(secretBytes);
        const Terms terms{.contest =
                              m_players.size() % 4 == 0 ? Contest::Gomoku : Contest::LinkRace,
                          .preset = link::Preset::Normal};
        for (int count = 0; count < 2; ++count) {
            Player &player = m_players.emplace_back();
            player.guest = std::make_unique<Guest>(
                m_server.ticketFor("Player"), Guest::Arrival{.founding = terms},
                [](const Ticket &ticket) { return std::make_unique<TlsWire>(ticket); }, steadyTime);
            connect(player.guest.get(), &Guest::changed, this,
                    [this, &player] { onChanged(player); });
        }
        while (m_players.back().guest->stage() == Guest::Stage::Dialling)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    std::vector<double> delays; ///< In milliseconds.
    int drops = 0;

private:
    struct Player
    {
        std::unique_ptr<Guest> guest;
        std::optional<qint64> sentAt;
        int progress = 0; ///< Before the action that was sent.
    };

    /// Grows with each confirmed action of that player's own.
    static int progressOf(const Guest &guest)
    {
        const Match &match = *guest.match();
        return match.gomoku() ? match.actionCount()
                              : -match.link()->state(*guest.seat()).pairsLeft();
    }

    void onChanged(Player &player)
    {
        const Guest &guest = *player.guest;
        drops += guest.stage() == Guest::Stage::Inside ? 0 : 1;
        if (player.sentAt && progressOf(guest) != player.progress)
            delays.push_back(
                static_cast<double>(m_clock.nsecsElapsed() - *std::exchange(player.sentAt, {}))
                / 1e6);
        if (!guest.isGameUnderWay())
            player.sentAt.reset();
    }

    /// Each player has one millisecond of every second, half a second from the opponent's.
    void giveTurns()
    {
        for (; m_nextSlot <= m_clock.elapsed(); ++m_nextSlot) {
            for (const int side : {0, 1}) {
                for (auto index = 2 * ((m_nextSlot + 500LL * side) * 37 % 1000) + side;
                     index < std::ssize(m_players); index += 2000)
                    act(m_players[index]);
            }
        }
    }

    void act(Player &player)
    {
        Guest &guest = *player.guest;
        if (!guest.isGameUnderWay()) {
            guest.setReady(true);
        } else if (const auto move = player.sentAt || !guest.isLive()
                                         ? std::nullopt
                                         : test::someMove(guest, m_random)) {
            player.progress = progressOf(guest);
            player.sentAt = m_clock.nsecsElapsed();
            guest.submit(*move);
        }
        guest.tick();
    }

    Invitation m_server;
    std::deque<Player> m_players;
    Random m_random{1};
    QElapsedTimer m_clock;
    qint64 m_nextSlot = 0;
    QTimer m_timer;
};

void measure(int rooms)
{
    const QTemporaryDir folder;
    QProcess server;
    server.start(QCoreApplication::applicationFilePath(), {folder.path()});
    server.waitForReadyRead();
    Crowd crowd(Invitation::parse(server.readLine()).value());
    for (int room = 0; room < rooms; ++room)
        crowd.addRoom();

    crowd.delays.clear();
    const Usage before = usageOf(server);
    QEventLoop loop;
    QTimer::singleShot(measuredTime, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    const Usage after = usageOf(server);

    std::ranges::sort(crowd.delays);
    const auto at = [&crowd](std::size_t percent) {
        return crowd.delays[(crowd.delays.size() - 1) * percent / 100];
    };
    const auto seconds = static_cast<double>(measuredTime.count());
    std::printf("%5d %10.0f %9.1f %7.1f %7.1f %7.0f%% %7.0f %6d\n", rooms,
                static_cast<double>(crowd.delays.size()) / seconds, at(50), at(99), at(100),
                100 * (after.seconds - before.seconds) / seconds, after.peakMegabytes, crowd.drops);
    server.kill();
    server.waitForFinished();
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    prepare(argc > 1 ? 0 : 1);
    if (argc > 1)
        return serve(QCoreApplication::arguments().back());
    std::puts("rooms  actions/s median ms  p99 ms  max ms  of a core     MB  drops");
    for (const int rooms : {100, 300, 1000})
        measure(rooms);
}
