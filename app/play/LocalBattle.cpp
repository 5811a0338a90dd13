#include "play/LocalBattle.h"

#include "text/BattleMaps.h"

using namespace std::chrono_literals;

namespace lian {
namespace {

struct Character
{
    const char *name;
    int portrait;
};

constexpr std::array cast{
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Hopper"), 1},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Ginger"), 2},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Truffle"), 3},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Pip"), 5},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Inky"), 8},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Rory"), 9},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Clover"), 10},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Waddles"), 12},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Hoot"), 13},
    Character{QT_TRANSLATE_NOOP("lian::LocalBattle", "Mango"), 18},
};

} // namespace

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
    m_isAiming = false;
    clearMarks();
    emit jumped();
    publish({});
}

/// Each strength has its own rivals, so that a rematch meets the same ones.
int LocalBattle::characterIn(Seat seat) const
{
    return (2 * static_cast<int>(m_game.strength) + indexOf(seat) - 1)
           % static_cast<int>(cast.size());
}

QString LocalBattle::nameOf(Seat seat) const
{
    return seat == this->seat() ? tr("You") : tr(cast[characterIn(seat)].name);
}

std::optional<int> LocalBattle::portraitOf(Seat seat) const
{
    return seat == this->seat() ? std::nullopt : std::optional(cast[characterIn(seat)].portrait);
}

Status LocalBattle::status() const
{
    return m_isPaused && !outcome() ? Status::Paused : LinkController::status();
}

bool LocalBattle::canAttack() const
{
    return takesClicks() && !own().attacks.empty() && m_match.bestTarget(seat(), m_game.time);
}

void LocalBattle::activate(Point cell)
{
    checkClock();
    if (!m_isAiming)
        LinkController::activate(cell);
    else if (state().board().hasTileAt(cell))
        act(UsePower{.power = Power::Bomb, .cell = cell});
}

void LocalBattle::dismiss()
{
    m_isAiming = false;
    LinkController::dismiss();
}

void LocalBattle::use(Power helper)
{
    checkClock();
    if (!canUse(helper))
        return;
    if (helper != Power::Bomb) {
        act(UsePower{helper});
        return;
    }
    clearMarks();
    m_isAiming = !m_isAiming;
    emit changed();
}

void LocalBattle::attack(std::optional<Seat> target)
{
    checkClock();
    if (canAttack())
        act(UsePower{own().attacks.front(),
                     target.value_or(*m_match.bestTarget(seat(), m_game.time))});
}

void LocalBattle::retire()
{
    checkClock();
    act(Retire{});
}

void LocalBattle::makeGentle()
{
    checkClock();
    if (m_match.terms().hasTimeBars)
        act(Truce{});
}

void LocalBattle::submit(link::Pair pair)
{
    act(link::Pair{pair.move, m_game.time});
}

void LocalBattle::act(const BattleAction &action)
{
    const auto effects = m_match.apply(seat(), action, m_game.time);
    if (!effects)
        return;
    m_game.actions.push_back({seat(), action, m_game.time});
    m_isAiming = false;
    clearMarks();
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
    m_isAiming = false;
    clearMarks();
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
    for (const Effect &effect : effects) {
        const auto *news = std::get_if<BattleNews>(&effect.what);
        if (news && effect.seat == seat()
            && (news->kind == BattleNews::Kind::Hit || news->kind == BattleNews::Kind::Out)) {
            m_isAiming = false;
            clearMarks();
        }
    }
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
