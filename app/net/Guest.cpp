#include "net/Guest.h"

#include "core/Overloaded.h"

namespace lian::net {
namespace {

constexpr std::chrono::seconds redialInterval{1};
/// To a host who has another game on, where each try uses up a guess at the code.
constexpr std::chrono::seconds slowRedialInterval{30};
/// The host sends a whole round at once.
constexpr int hostBurst = Table::maxEvents + 100;

int ownPairsLeft(const Table &table)
{
    return table.link()->board(Side::Guest).state.pairsLeft();
}

} // namespace

Guest::Guest(SavedMatch match, bool hasAccepted, Dial dial, TimeSource now)
    : Peer(std::move(match), hasAccepted ? Stage::Reconnecting : Stage::Waiting, std::move(now))
    , m_dial(std::move(dial))
    , m_hasAccepted(hasAccepted)
{
    this->dial();
}

void Guest::accept()
{
    if (stage() != Stage::Offered)
        return;
    m_hasAccepted = true;
    m_connection->send(Accept{});
    setStage(Stage::Waiting);
}

void Guest::submit(const Deed &deed)
{
    if (!isLive()
        || !shownTable().allows({Side::Guest, deed, std::max(clock(), m_clock.elapsed())}))
        return;
    if (stage() == Stage::Playing && !m_loading)
        request(deed);
    if (const auto *pair = std::get_if<LinkPair>(&deed); pair && m_table->link()->isRace()) {
        m_unconfirmed.push_back({*pair, ownPairsLeft(shownTable())});
        runAhead();
        emit linked(Side::Guest);
        emit changed();
    }
}

void Guest::leave()
{
    // The host takes this for a resignation, and no answer will come to say so.
    if (m_table) {
        if (const Event resignation{Side::Guest, GiveUp{}, clock()}; m_table->apply(resignation))
            emit happened(resignation);
    }
    m_connection->close(Reason::Left);
    setStage(Stage::Ended);
}

void Guest::claimWin()
{
    const Event forfeit{Side::Host, GiveUp{}, m_table ? clock() : std::chrono::milliseconds()};
    if (!canClaimWin() || !m_table->apply(forfeit))
        return;
    m_connection->disconnect(this);
    m_farewell = Bye{Reason::Abandoned};
    runAhead();
    emit happened(forfeit);
    setStage(Stage::Ended);
}

void Guest::tick()
{
    checkAbsence();
    // The host waits to hear from us before it says that our time is up.
    if (stage() == Stage::Playing && m_table->overdue(clock()))
        m_connection->send(Ping{});
    const bool hasHostLeft = m_farewell && m_farewell->reason == Reason::Left;
    if (m_connection->isOpen())
        m_connection->tick({});
    else if (stage() == Stage::Reconnecting
             && m_connection->age() >= (hasHostLeft ? slowRedialInterval : redialInterval))
        dial();
}

void Guest::dial()
{
    m_connection = std::make_unique<Connection>(m_dial(), m_now, hostBurst);
    connect(m_connection.get(), &Connection::received, this, &Guest::onMessage);
    connect(m_connection.get(), &Connection::ended, this, &Guest::onEnded);
    m_connection->send(Hello{protocolVersion, m_match.code, m_match.token, m_match.name});
}

void Guest::onMessage(const Message &message)
{
    const bool isInOrder = std::visit(Overloaded{
                                          [this](const Offer &offer) { return onOffer(offer); },
                                          [this](const Begin &begin) { return onBegin(begin); },
                                          [this](const Event &event) { return onEvent(event); },
                                          [this](Ping ping) {
                                              m_clock.setElapsed(ping.at);
                                              return true;
                                          },
                                          [](const auto &) { return false; },
                                      },
                                      message);
    if (!isInOrder)
        m_connection->close(Reason::Illegal);
}

bool Guest::onOffer(const Offer &offer)
{
    if (stage() == Stage::Playing)
        return false;
    if (m_table && offer.terms != m_match.round.terms) { // The host has left our game for another.
        m_connection->close(Reason::Left);
        return true;
    }
    // Our acceptance may have been lost with a connection. It holds for the same terms only.
    const bool wasAccepted = m_hasAccepted && offer.terms == m_match.round.terms;
    m_hasAccepted = false;
    m_match.round.terms = offer.terms;
    m_match.opponent = offer.name;
    setStage(Stage::Offered);
    if (wasAccepted)
        accept();
    return true;
}

bool Guest::onBegin(const Begin &begin)
{
    const bool isRematch = m_table && m_table->isRematchAgreed();
    if (!m_hasAccepted || begin.round.terms != m_match.round.terms || m_loading
        || (stage() == Stage::Playing && !isRematch))
        return false;
    m_match.opponent = begin.name;
    m_loading.emplace(begin.round);
    m_eventsToLoad = begin.eventCount;
    finishLoading();
    return true;
}

bool Guest::onEvent(const Event &event)
{
    if (m_loading) {
        if (!m_loading->apply(event))
            return false;
        finishLoading();
        return true;
    }
    if (stage() != Stage::Playing || !m_table->apply(event))
        return false;
    m_clock.setElapsed(event.at);
    runAhead();
    // A racer's own pairs were shown as they were played.
    if (std::holds_alternative<LinkPair>(event.deed)
        && !(event.by == Side::Guest && m_table->link()->isRace()))
        emit linked(event.by);
    emit happened(event);
    emit changed();
    return true;
}

void Guest::finishLoading()
{
    if (m_loading->eventCount() < m_eventsToLoad)
        return;
    if (m_table && m_table->round() != m_loading->round())
        m_unconfirmed.clear();
    m_table = std::exchange(m_loading, {});
    m_match.round = m_table->round();
    m_farewell.reset();
    m_clock.setElapsed({});
    runAhead();
    for (const UnconfirmedPair &unconfirmed : m_unconfirmed)
        request(unconfirmed.pair);
    emit tableLoaded();
    setStage(Stage::Playing);
}

void Guest::onEnded(Bye bye)
{
    m_loading.reset();
    // A host who has put our game aside for another is as absent as one who never came back.
    if (turnsAway(bye.reason) && stage() == Stage::Reconnecting && m_table && !m_table->verdict()) {
        m_farewell = Bye{Reason::Left};
        emit changed();
        return;
    }
    const bool isAccident = bye.reason == Reason::Dropped || bye.reason == Reason::Silent;
    m_farewell = isAccident && stage() == Stage::Waiting ? Bye{Reason::Unreachable} : bye;
    setStage(isAccident && m_hasAccepted ? Stage::Reconnecting : Stage::Ended);
}

void Guest::request(const Deed &deed)
{
    m_connection->send(Request{m_table->round().number, m_table->eventCount(), deed});
}

/// Forgets the pairs that the host has confirmed, and plays the rest on a copy of the table.
void Guest::runAhead()
{
    m_ahead.reset();
    while (!m_unconfirmed.empty() && m_unconfirmed.front().pairsBefore > ownPairsLeft(*m_table))
        m_unconfirmed.pop_front();
    if (m_unconfirmed.empty())
        return;
    Table ahead = *m_table;
    for (const auto &[pair, pairsBefore] : m_unconfirmed) {
        // The race has ended, or a restarted host has lost the pairs that these built on.
        if (pairsBefore != ownPairsLeft(ahead) || !ahead.apply({Side::Guest, pair, clock()})) {
            m_unconfirmed.clear();
            return;
        }
    }
    m_ahead = std::move(ahead);
}

} // namespace lian::net
