#include "net/room/Guest.h"

using namespace std::chrono_literals;

namespace lian::net {
namespace {

constexpr std::chrono::seconds redialInterval{1};
/// Used when the host has another room, as each try then counts as a wrong code.
constexpr std::chrono::seconds slowRedialInterval{30};

} // namespace

Guest::Guest(Ticket ticket, Arrival arrival, Dial dial, TimeSource now)
    : m_ticket(std::move(ticket))
    , m_arrival(arrival)
    , m_dial(std::move(dial))
    , m_now(std::move(now))
    , m_stage(firstStage())
    , m_stageSince(m_now())
    , m_clock(m_now)
{
    this->dial();
}

Guest::Stage Guest::firstStage() const
{
    return m_arrival.isReturning ? Stage::Reconnecting : Stage::Dialling;
}

Attendance Guest::attendanceOf(Seat seat) const
{
    if (m_round.isComputer(seat))
        return Attendance::Present;
    const Member *member = m_lobby->find(m_round.playerIn(seat).member);
    return member ? member->attendance : Attendance::Excused;
}

int Guest::secondsToGo() const
{
    const auto toGo = std::chrono::ceil<std::chrono::seconds>(-m_clock.elapsed());
    return isGameUnderWay() ? std::max(static_cast<int>(toGo.count()), 0) : 0;
}

std::optional<Seat> Guest::absentee() const
{
    if (!isGameUnderWay() || m_match->battle())
        return std::nullopt;
    for (const Seat each : allValues<Seat>()) {
        if (attendanceOf(each) != Attendance::Present)
            return each;
    }
    return std::nullopt;
}

bool Guest::isLive() const
{
    if (!seat() || m_stage == Stage::Ended)
        return false;
    return isRace() || (m_stage == Stage::Inside && !absentee() && secondsToGo() == 0);
}

bool Guest::mayResign() const
{
    return m_stage == Stage::Inside && seat() && isGameUnderWay()
           && !(m_match->battle() && m_match->battle()->fighter(*seat()).outAt);
}

bool Guest::mayPropose(Proposal proposal) const
{
    return isLive() && m_match->mayPropose(*seat(), proposal);
}

bool Guest::canCallOff() const
{
    if (!seat() || !isGameUnderWay())
        return false;
    if (m_stage != Stage::Inside)
        return m_isAbandoned;
    return absentee() && attendanceOf(*absentee()) == Attendance::Excused;
}

bool Guest::canClaimWin() const
{
    return m_stage == Stage::Reconnecting && canCallOff() && m_hasStayed && !m_ticket.isOnServer()
           && !m_match->battle() && m_round.seatOf(m_lobby->owner) == opposite(*seat());
}

void Guest::trustHost()
{
    if (m_stage != Stage::Checking)
        return;
    m_arrival.checksHost = false;
    dial();
    setStage(firstStage());
}

void Guest::submit(const MatchAction &action)
{
    if (std::holds_alternative<GiveUp>(action) ? !mayResign() : !isLive())
        return;
    const Match::Time at = trialTime(shownMatch(), clock());
    const std::optional<Effects> effects = Match(shownMatch()).apply(*seat(), action, at);
    if (!effects)
        return;
    request(*seat(), action);
    if (Lookahead::suits(m_round.terms, action)) {
        m_lookahead.add(*m_match, *seat(), action, at);
        emit happened(Lookahead::early(*effects));
        emit changed();
    }
}

void Guest::request(Seat seat, const MatchAction &action)
{
    ask(Request{m_round.number, m_match->actionCount(), seat, action});
}

void Guest::setReady(bool isReady)
{
    if (m_lobby)
        ask(Ready{isReady, m_lobby->terms});
}

void Guest::ask(const Message &message)
{
    if (m_stage == Stage::Inside)
        m_connection->send(message);
}

void Guest::claimWin()
{
    if (!canClaimWin())
        return;
    m_connection->disconnect(this);
    m_farewell = Bye{Reason::Abandoned};
    endLocally(opposite(*seat()));
    setStage(Stage::Ended);
}

void Guest::leave()
{
    if (m_stage == Stage::Ended)
        return;
    // The room takes this for a resignation, and no answer will come to say so.
    if (seat() && !canCallOff())
        endLocally(*seat());
    m_connection->disconnect(this);
    m_connection->close(Reason::Left);
    setStage(Stage::Ended);
}

void Guest::endLocally(Seat loser)
{
    m_lookahead.clear();
    if (const auto effects = m_match->apply(loser, GiveUp{}, trialTime(*m_match, clock())))
        emit happened(*effects);
}

void Guest::tick()
{
    if (m_stage == Stage::Ended || m_stage == Stage::Checking)
        return;
    if (m_stage == Stage::Reconnecting && m_now() - m_stageSince >= longestAbsence
        && !std::exchange(m_isAbandoned, true))
        emit changed();
    // The room waits to hear from us before it says that our time is up.
    if (isLive() && !m_match->battle() && m_match->isOverdue(*seat(), clock()))
        ask(Ping{});
    const bool hasHostLeft = m_farewell && m_farewell->reason == Reason::Left;
    if (m_connection->isOpen())
        m_connection->tick({});
    else if (m_connection->age() >= (hasHostLeft ? slowRedialInterval : redialInterval))
        dial();
}

void Guest::dial()
{
    std::unique_ptr<Wire> wire = m_dial(m_ticket);
    if (m_arrival.checksHost)
        connect(wire.get(), &Wire::identified, this, &Guest::onHostIdentified);
    m_connection = std::make_unique<Connection>(std::move(wire), m_now, Connection::fromRoom);
    connect(m_connection.get(), &Connection::received, this, [this](const Message &message) {
        if (!onMessage(message))
            m_connection->close(Reason::Illegal);
    });
    connect(m_connection.get(), &Connection::ended, this, &Guest::onEnded);
    if (!m_arrival.checksHost) {
        m_connection->send(Hello{protocolVersion, m_ticket.room, m_ticket.code, m_ticket.token,
                                 m_ticket.name, m_arrival.founding});
    }
}

/// The host would not wait as long as the player takes, so hang up, and dial again afterwards.
void Guest::onHostIdentified(const QByteArray &fingerprint)
{
    if (!m_connection->isOpen())
        return;
    m_ticket.fingerprint = fingerprint;
    m_connection->disconnect(this);
    m_connection->close(Reason::Left);
    setStage(Stage::Checking);
}

bool Guest::onMessage(const Message &message)
{
    if (const auto *event = std::get_if<Event>(&message))
        return onEvent(*event);
    if (const auto *news = std::get_if<LobbyNews>(&message))
        return onLobby(*news);
    if (const auto *ping = std::get_if<Ping>(&message)) {
        m_clock.setElapsed(ping->at);
    } else if (const auto *welcome = std::get_if<Welcome>(&message)) {
        m_welcomedAs = welcome->you;
    } else if (const auto *round = std::get_if<Round>(&message)) {
        // A room cannot wipe out a game that it is losing.
        if (m_stage == Stage::Inside && isGameUnderWay())
            return false;
        m_loading = {*round, round->start()};
    } else if (const auto *remark = std::get_if<Remark>(&message)) {
        m_remarks.push_back(*remark);
        if (std::ssize(m_remarks) > mostRemarks)
            m_remarks.pop_front();
        emit heard(*remark);
    } else {
        return false;
    }
    return true;
}

bool Guest::onEvent(const Event &event)
{
    if (m_loading)
        return event.applyTo(m_loading->match).has_value();
    const auto effects =
        m_stage == Stage::Inside && m_match ? event.applyTo(*m_match) : std::nullopt;
    if (!effects)
        return false;
    if (secondsToGo() == 0)
        m_clock.setElapsed(event.at);
    const bool wasShown = m_lookahead.confirm(event);
    // The room drops whatever was sent before the sender knew of a hit.
    if (std::ranges::any_of(*effects, [this](const Effect &effect) {
            return effect.seat == seat() && effect.is(BattleNews::Kind::Hit);
        }))
        m_lookahead.clear();
    m_lookahead.rebase(*m_match);
    emit happened(wasShown ? Lookahead::late(*effects) : *effects);
    emit changed();
    return true;
}

bool Guest::onLobby(const LobbyNews &news)
{
    if (!news.lobby.find(m_welcomedAs) || (news.hasRound && !m_loading && !m_match))
        return false;
    const bool isLoaded = news.hasRound && m_loading;
    if (!isLoaded && news.hasRound && m_stage != Stage::Inside)
        return false;
    if (!news.hasRound || (isLoaded && (m_loading->round != m_round || m_welcomedAs != m_self)))
        m_lookahead.clear();
    m_lobby = news.lobby;
    m_self = m_welcomedAs;
    m_ticket.code = news.lobby.code;
    m_arrival.founding.reset();
    m_farewell.reset();

    if (isLoaded) {
        m_round = m_loading->round;
        m_match = std::move(m_loading->match);
        m_lookahead.rebase(*m_match);
        for (const MatchAction &action : m_lookahead.actions())
            m_connection->send(Request{m_round.number, m_match->actionCount(), *seat(), action});
        emit matchLoaded();
    } else if (!news.hasRound) {
        m_match.reset();
    }
    m_loading.reset();
    setStage(Stage::Inside);
    return true;
}

void Guest::onEnded(Bye bye)
{
    m_loading.reset();
    if (!isRace())
        m_lookahead.clear();
    // The host has another room now. Treat it as absent, so that this game can still be claimed.
    if (turnsAway(bye.reason) && m_stage == Stage::Reconnecting && isGameUnderWay()
        && !m_ticket.isOnServer()) {
        m_farewell = Bye{Reason::Left};
        emit changed();
        return;
    }
    if (m_stage == Stage::Inside && bye.reason == Reason::Silent && bye.isReceived)
        m_hasStayed = false;
    // A host that was frozen accepts stale connections when it wakes, so only a lasting connection
    // shows that this end was present.
    else if (m_stage == Stage::Inside && m_now() - m_stageSince > 2 * Connection::patience)
        m_hasStayed = true;

    const bool isAccident = bye.reason == Reason::Dropped || bye.reason == Reason::Silent;
    m_farewell = isAccident && m_stage == Stage::Dialling ? Bye{Reason::Unreachable} : bye;
    // Nor must a busy server, a network that intercepts calls or a host yet to upgrade cost a game.
    const bool isBarred = bye.reason == Reason::WrongHost || bye.reason == Reason::Untrusted
                          || bye.reason == Reason::OtherVersion;
    const bool mayMend = isAccident || bye.reason == Reason::Insecure || bye.reason == Reason::Busy
                         || (isBarred && isGameUnderWay());
    setStage(mayMend && m_stage != Stage::Dialling ? Stage::Reconnecting : Stage::Ended);
}

void Guest::setStage(Stage stage)
{
    if (m_stage == Stage::Dialling)
        m_hasStayed = true;
    if (std::exchange(m_stage, stage) != stage) {
        m_stageSince = m_now();
        m_isAbandoned = false;
    }
    m_clock.setRunning(stage == Stage::Inside && isGameUnderWay() && !absentee());
    emit changed();
}

} // namespace lian::net
