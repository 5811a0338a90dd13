#include "net/room/Guest.h"

#include "core/Overloaded.h"

namespace lian::net {
namespace {

constexpr std::chrono::seconds redialInterval{1};
/// Used when the host has another game on, as each try then counts as a wrong code.
constexpr std::chrono::seconds slowRedialInterval{30};
/// The host sends a whole round at once.
constexpr int hostBurst = Match::maxActions + 100;

/// Keeps only the Ended effects, or only the others. A racer's own pair is shown at once, but the
/// end of the race only when the host confirms it.
Effects onlyEnding(Effects effects, bool isEnding)
{
    std::erase_if(effects,
                  [=](const Effect &effect) { return effect.is(Effect::Kind::Ended) != isEnding; });
    return effects;
}

} // namespace

Guest::Guest(SavedRoom saved, bool hasAccepted, Dial dial, TimeSource now)
    : Peer(std::move(saved), hasAccepted ? Stage::Reconnecting : Stage::Waiting, std::move(now))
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

void Guest::submit(const MatchAction &action)
{
    if (!isLive())
        return;
    const std::optional<Effects> effects =
        Match(shownMatch()).apply(self().seat, action, std::max(clock(), m_clock.elapsed()));
    if (!effects)
        return;
    if (stage() == Stage::Playing && !m_loading)
        request(action);
    if (const auto *pair = std::get_if<link::Pair>(&action); pair && isRace()) {
        m_unconfirmed.push_back({*pair, ownPairsLeft(shownMatch())});
        runAhead();
        emit happened(onlyEnding(*effects, false));
        emit changed();
    }
}

void Guest::leave()
{
    // The host takes this for a resignation, and no answer will come to say so.
    if (const auto effects =
            m_match ? m_match->apply(self().seat, GiveUp{}, clock()) : std::nullopt)
        emit happened(*effects);
    m_connection->close(Reason::Left);
    setStage(Stage::Ended);
}

void Guest::claimWin()
{
    const auto effects =
        canClaimWin() ? m_match->apply(opponent().seat, GiveUp{}, clock()) : std::nullopt;
    if (!effects)
        return;
    m_connection->disconnect(this);
    m_farewell = Bye{Reason::Abandoned};
    runAhead();
    emit happened(*effects);
    setStage(Stage::Ended);
}

void Guest::tick()
{
    checkAbsence();
    // The host waits to hear from us before it says that our time is up.
    if (stage() == Stage::Playing && m_match->isOverdue(self().seat, clock()))
        m_connection->send(Ping{});
    const bool hasHostLeft = m_farewell && m_farewell->reason == Reason::Left;
    if (m_connection->isOpen())
        m_connection->tick({});
    else if (stage() == Stage::Reconnecting
             && m_connection->age() >= (hasHostLeft ? slowRedialInterval : redialInterval))
        dial();
}

int Guest::ownPairsLeft(const Match &match) const
{
    return match.link()->state(self().seat).pairsLeft();
}

void Guest::dial()
{
    m_connection = std::make_unique<Connection>(m_dial(), m_now, hostBurst);
    connect(m_connection.get(), &Connection::received, this, &Guest::onMessage);
    connect(m_connection.get(), &Connection::ended, this, &Guest::onEnded);
    m_connection->send(Hello{protocolVersion, m_saved.code, m_saved.token, m_saved.name});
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
    if (m_match && offer.terms != m_saved.round.terms) { // The host has left our game for another.
        m_connection->close(Reason::Left);
        return true;
    }
    // Our acceptance may have been lost with a connection. It holds for the same terms only.
    const bool wasAccepted = m_hasAccepted && offer.terms == m_saved.round.terms;
    m_hasAccepted = false;
    m_saved.round.terms = offer.terms;
    m_saved.opponent = offer.name;
    setStage(Stage::Offered);
    if (wasAccepted)
        accept();
    return true;
}

bool Guest::onBegin(const Begin &begin)
{
    const bool isRematch = m_match && m_match->isRematchAgreed();
    if (!m_hasAccepted || begin.round.terms != m_saved.round.terms || m_loading
        || (stage() == Stage::Playing && !isRematch))
        return false;
    m_saved.opponent = begin.name;
    m_loading = {begin, begin.round.start()};
    finishLoading();
    return true;
}

bool Guest::onEvent(const Event &event)
{
    if (m_loading) {
        if (!event.applyTo(m_loading->match, m_loading->begin.round))
            return false;
        finishLoading();
        return true;
    }
    const auto effects =
        stage() == Stage::Playing ? event.applyTo(*m_match, m_saved.round) : std::nullopt;
    if (!effects)
        return false;
    m_clock.setElapsed(event.at);
    runAhead();
    const bool wasShown =
        isRace() && event.by == Role::Guest && std::holds_alternative<link::Pair>(event.action);
    emit happened(wasShown ? onlyEnding(*effects, true) : *effects);
    emit changed();
    return true;
}

void Guest::finishLoading()
{
    if (m_loading->match.actionCount() < m_loading->begin.eventCount)
        return;
    if (m_saved.round != m_loading->begin.round)
        m_unconfirmed.clear();
    m_saved.round = m_loading->begin.round;
    m_match = std::exchange(m_loading, {})->match;
    m_farewell.reset();
    m_clock.setElapsed({});
    runAhead();
    for (const UnconfirmedPair &unconfirmed : m_unconfirmed)
        request(unconfirmed.pair);
    emit matchLoaded();
    setStage(Stage::Playing);
}

void Guest::onEnded(Bye bye)
{
    m_loading.reset();
    // The host has started another game. Treat it as absent, so that this one can be abandoned.
    if (turnsAway(bye.reason) && stage() == Stage::Reconnecting && m_match && !m_match->isOver()) {
        m_farewell = Bye{Reason::Left};
        emit changed();
        return;
    }
    const bool isAccident = bye.reason == Reason::Dropped || bye.reason == Reason::Silent;
    m_farewell = isAccident && stage() == Stage::Waiting ? Bye{Reason::Unreachable} : bye;
    setStage(isAccident && m_hasAccepted ? Stage::Reconnecting : Stage::Ended);
}

void Guest::request(const MatchAction &action)
{
    m_connection->send(Request{m_saved.round.number, m_match->actionCount(), action});
}

/// Forgets the pairs that the host has confirmed, and plays the rest on a copy of the match.
void Guest::runAhead()
{
    m_ahead.reset();
    while (!m_unconfirmed.empty() && m_unconfirmed.front().pairsBefore > ownPairsLeft(*m_match))
        m_unconfirmed.pop_front();
    if (m_unconfirmed.empty())
        return;
    Match ahead = *m_match;
    for (const auto &[pair, pairsBefore] : m_unconfirmed) {
        // The race has ended, or a restarted host has lost the pairs that these built on.
        if (pairsBefore != ownPairsLeft(ahead) || !ahead.apply(self().seat, pair, clock())) {
            m_unconfirmed.clear();
            return;
        }
    }
    m_ahead = std::move(ahead);
}

} // namespace lian::net
