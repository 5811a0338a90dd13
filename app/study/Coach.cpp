#include "study/Coach.h"

using namespace lian::gomoku;

namespace lian {

using review::HintStep;

namespace {

std::optional<Coach::Warning> warningAbout(search::Engine &engine, const GameState &before,
                                           Point move, const std::stop_token &stop)
{
    const GameState after = *before.after(Place{move});
    if (after.isOver()
        || !(review::movesToPlainWin(before) || review::oversightIn(engine, before, move, stop)))
        return std::nullopt;
    const std::vector<Point> reply = review::plainWin(engine, after);
    if (reply.empty())
        return std::nullopt;
    return {{move, review::attackOf(after, reply), {after, reply}}};
}

std::optional<int> movesToShortWin(search::Engine &engine, const GameState &state,
                                   const std::stop_token &stop)
{
    constexpr int longest = 4;
    const auto lines = engine.search(state, {.nodes = 5'000, .stop = stop}).lines;
    if (lines.empty() || !search::isWin(lines.front().score))
        return std::nullopt;
    const int moves = review::winnersMoves(search::pliesToFive(lines.front().score));
    return moves <= longest ? std::optional(moves) : std::nullopt;
}

} // namespace

Coach::Coach(LocalGomoku &game, SharedEngine &shared, const Settings &settings)
    : m_game(game)
    , m_settings(settings)
    , m_lease(shared, EngineLease::Priority::Move)
{
    connect(&game, &LocalGomoku::changed, this, &Coach::watch);
    connect(&settings, &Settings::changed, this, &Coach::watch);
}

bool Coach::isOn() const
{
    return isCoached(m_game.options(), m_settings->coaching) && !m_game.state().isInOpening();
}

void Coach::watch()
{
    const GameState &state = m_game.state();
    const bool isLive = isOn() && m_game.status() == Status::Playing;
    const Scene scene{state.board(), m_game.key(), isLive, m_settings->threatRows,
                      m_game.awaitsInput()};
    if (std::exchange(m_scene, scene) == scene)
        return;
    m_lease.cancel();
    m_turn = {};
    m_rows = isLive && scene.drawsRows ? review::rowsOn(state.board(), state.rules().rule)
                                       : review::Rows();
    if (!m_rows.empty())
        m_game.markCoached();
    if (isLive && scene.isPlayersTurn) {
        m_lease.run(
            [state](search::Engine &engine, const std::stop_token &stop) {
                return movesToShortWin(engine, state, stop);
            },
            [this](std::optional<int> moves) {
                m_turn.winIn = moves;
                if (moves)
                    m_game.markCoached();
                emit changed();
            });
    }
    emit changed();
}

void Coach::submit(Point point)
{
    const GameState &state = m_game.state();
    if (!isOn() || !m_game.awaitsInput() || !review::isPlayable(state, point)) {
        m_game.submit(state.actionAt(point));
        return;
    }
    m_lease.run(
        [state, point](search::Engine &engine, const std::stop_token &stop) {
            return warningAbout(engine, state, point, stop);
        },
        [this, point](const std::optional<Warning> &found) {
            m_turn.warning = found;
            if (!found) {
                m_game.submit(Place{point});
                return;
            }
            m_game.markCoached();
            emit changed();
        });
}

void Coach::playAnyway()
{
    if (warning())
        m_game.submit(Place{warning()->move});
}

void Coach::dismissWarning()
{
    m_turn.warning.reset();
    emit changed();
}

void Coach::stepWarning(int stones)
{
    if (m_turn.warning)
        m_turn.warning->reply.move(stones);
    emit changed();
}

bool Coach::canHint() const
{
    return m_game.canHint() && (!isOn() || !m_game.hint() || hintStep() != HintStep::Move);
}

void Coach::requestHint()
{
    if (isOn() && m_game.hint())
        m_turn.hintStep = m_turn.hintStep == HintStep::Idea ? HintStep::Area : HintStep::Move;
    else
        m_game.requestHint();
    dismissWarning();
}

} // namespace lian
