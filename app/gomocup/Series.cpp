#include "gomocup/Series.h"

#include "gomoku/Notation.h"

namespace lian::gomocup {

Series::Series(SeriesPlan plan, QObject *parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_pairings(std::min(m_plan.concurrency, m_plan.games))
{
    for (Pairing &pairing : m_pairings) {
        for (const int engine : {0, 1})
            seat(pairing, engine);
    }
}

void Series::seat(Pairing &pairing, int engine)
{
    pairing.hosts[engine] = std::make_unique<EngineHost>(m_plan.engines[engine]);
    const EngineHost *host = pairing.hosts[engine].get();
    connect(host, &EngineHost::acted, this,
            [this, &pairing](const gomoku::Action &action) { play(pairing, action); });
    connect(host, &EngineHost::failed, this,
            [this, &pairing, engine](Failure failure, const QString &detail) {
                forfeit(pairing, {engine, failure, detail});
            });
}

void Series::start()
{
    for (Pairing &pairing : m_pairings)
        startGame(pairing);
}

QString Series::engineName(int engine) const
{
    return m_pairings.front().hosts[engine]->name();
}

void Series::startGame(Pairing &pairing)
{
    pairing.game = m_started++;
    pairing.match = GomokuMatch(m_plan.openings[pairing.game / 2 % m_plan.openings.size()]);
    ask(pairing);
}

void Series::ask(Pairing &pairing) const
{
    const gomoku::GameState &state = pairing.match.state();
    pairing.hosts[pairing.engineIn(state.seatToAct())]->ask(state, m_plan.limit);
}

/// The match has no clocks: each EngineHost times its own move.
void Series::play(Pairing &pairing, const gomoku::Action &action,
                  std::optional<GameReport::Forfeit> cause)
{
    GomokuMatch &match = pairing.match;
    std::ignore = match.apply(action, {}); // EngineHost has checked that it is legal.
    if (m_plan.drawAfter && std::ssize(match.state().moves()) >= m_plan.drawAfter)
        std::ignore = match.apply(gomoku::AgreeDraw{}, {});
    match.state().isOver() ? finishGame(pairing, std::move(cause)) : ask(pairing);
}

void Series::forfeit(Pairing &pairing, const GameReport::Forfeit &cause)
{
    if (cause.failure != Failure::CannotStart && cause.failure != Failure::Refused) {
        play(pairing, gomoku::Resign{pairing.match.state().seatToAct()}, cause);
        return;
    }
    for (const Pairing &each : m_pairings) {
        for (const auto &host : each.hosts)
            host->cancel();
    }
    emit abandoned(cause);
}

void Series::finishGame(Pairing &pairing, std::optional<GameReport::Forfeit> cause)
{
    const gomoku::GameState &state = pairing.match.state();
    const std::optional<Seat> seat = state.outcome()->winner;
    const std::optional<int> winner = seat ? std::optional(pairing.engineIn(*seat)) : std::nullopt;
    if (!winner)
        ++m_score.draws;
    else
        ++(winner == 0 ? m_score.wins : m_score.losses);
    const int black = pairing.engineIn(state.seatOf(gomoku::Stone::Black));
    if (!m_played.emplace(black, gomoku::formatMoves(state.moves(), state.rules().size)).second)
        ++m_score.repeats;
    emit gameFinished({pairing.game + 1, state, black, winner, std::move(cause)});

    if (m_started < m_plan.games)
        startGame(pairing);
    else if (m_score.games() == m_plan.games)
        emit finished();
}

} // namespace lian::gomocup
