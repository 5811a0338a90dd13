#include "play/LocalBattle.h"

#include "play/Cast.h"
#include "text/BattleMaps.h"

using namespace std::chrono_literals;

namespace lian {

LocalBattle::LocalBattle(DataFolder &folder, TimeSource now)
    : m_slot(folder, "battle")
    , m_clock(std::move(now), 100ms)
{
    connect(&m_clock, &Stopwatch::ticked, this, &LocalBattle::checkClock);
    if (std::optional<SavedBattle> saved = m_slot.load<SavedBattle>())
        load(*std::move(saved), true);
}

LocalBattle::~LocalBattle()
{
    if (isInProgress())
        save();
}

void LocalBattle::start(const BattleOptions &options, bool isGentle, std::uint64_t seed)
{
    const int map = options.map > 0 ? options.map - 1 : Random(seed).below(BattleMaps::count);
    load({options.terms(isGentle), options.strength, map, seed,
          *link::deal(BattleMaps::layout(map), seed)},
         false);
    save();
    emit started();
    emit counted(m_secondsToGo);
}

void LocalBattle::load(SavedBattle saved, bool paused)
{
    m_game = std::move(saved);
    m_match = *m_game.replay();
    m_rivals = {};
    Random random(m_game.seed + m_game.actions.size());
    for (int index = 1; index < m_game.terms.seats; ++index)
        m_rivals.seat(seatAt(index), paceOf(m_game.strength), random.next());
    m_rivals.playUntil(m_match, m_game.time, m_game.actions);
    m_clock.setRunning(false);
    m_secondsToGo = m_game.time == 0s && m_game.actions.empty() ? 3 : 0;
    m_clock.setElapsed(m_game.time - std::chrono::seconds(m_secondsToGo));
    m_isPaused = paused;
    putDown();
    emit jumped();
    publish({});
}

QString LocalBattle::nameOf(Seat seat) const
{
    return seat == this->seat() ? tr("You") : Cast::nameOf(m_game.strength, seat);
}

std::optional<int> LocalBattle::portraitOf(Seat seat) const
{
    return seat == this->seat() ? std::nullopt
                                : std::optional(Cast::portraitOf(m_game.strength, seat));
}

Status LocalBattle::status() const
{
    return m_isPaused && !outcome() ? Status::Paused : LinkController::status();
}

void LocalBattle::retire()
{
    checkClock();
    commit(Retire{});
}

void LocalBattle::makeGentle()
{
    checkClock();
    if (m_match.terms().hasTimeBars)
        commit(Truce{});
}

void LocalBattle::submit(link::Pair pair)
{
    commit(link::Pair{pair.move, m_game.time});
}

void LocalBattle::commit(const BattleAction &action)
{
    const auto effects = m_match.apply(seat(), action, m_game.time);
    if (!effects)
        return;
    m_game.actions.push_back({seat(), action, m_game.time});
    putDown();
    save();
    publish(*effects);
}

void LocalBattle::skipToTheEnd()
{
    m_rivals.playUntil(m_match, m_game.time += 1h, m_game.actions);
    save();
    publish({{seat(), Effect::Kind::Ended}});
}

void LocalBattle::setPaused(bool paused)
{
    checkClock();
    if (paused == m_isPaused || status() == Status::Over)
        return;
    m_isPaused = paused;
    putDown();
    save();
    publish({});
}

void LocalBattle::countDown()
{
    const auto toGo = static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(std::max(-m_clock.elapsed(), 0ms)).count());
    if (toGo >= m_secondsToGo)
        return;
    m_secondsToGo = toGo;
    emit counted(toGo);
    emit changed();
}

void LocalBattle::checkClock()
{
    if (status() != Status::Playing)
        return;
    countDown();
    const bool couldAttack = canAttack();
    const Effects effects = m_rivals.playUntil(m_match, m_game.time = clock(), m_game.actions);
    if (std::ranges::any_of(effects,
                            [this](const Effect &effect) { return movesOwnTiles(effect); }))
        putDown();
    if (outcome() || (own().outAt && !effects.empty()))
        save();
    if (!effects.empty() || couldAttack != canAttack())
        publish(effects);
    emit clockChanged();
}

void LocalBattle::publish(const Effects &effects)
{
    m_clock.setRunning(status() == Status::Playing);
    if (!effects.empty())
        emit happened(effects);
    emit changed();
}

void LocalBattle::save()
{
    if (isInProgress())
        m_slot.save(m_game);
    else
        m_slot.clear();
}

} // namespace lian
