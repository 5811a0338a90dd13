#include "gomocup/Match.h"

namespace lian::gomocup {

Match::Match(MatchPlan plan, QObject *parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_tables(std::min(m_plan.concurrency, m_plan.games))
{
    for (Table &table : m_tables) {
        for (const int engine : {0, 1})
            seat(table, engine);
    }
}

void Match::seat(Table &table, int engine)
{
    table.hosts[engine] = std::make_unique<EngineHost>(m_plan.engines[engine]);
    const EngineHost *host = table.hosts[engine].get();
    connect(host, &EngineHost::acted, this, [this, &table](const gomoku::Action &action) {
        table.state = *table.state.after(action);
        advance(table);
    });
    connect(host, &EngineHost::failed, this,
            [this, &table, engine](Failure failure, const QString &detail) {
                forfeit(table, {engine, failure, detail});
            });
}

void Match::start()
{
    for (Table &table : m_tables)
        startGame(table);
}

QString Match::engineName(int engine) const
{
    return m_tables.front().hosts[engine]->name();
}

void Match::startGame(Table &table)
{
    table.game = m_started++;
    table.state = m_plan.openings[table.game / 2 % m_plan.openings.size()];
    table.hosts[table.engineIn(table.state.seatToAct())]->ask(table.state, m_plan.limit);
}

void Match::advance(Table &table)
{
    const gomoku::GameState &state = table.state;
    if (state.isOver() && state.outcome()->winner)
        finishGame(table, table.engineIn(*state.outcome()->winner));
    else if (state.isOver() || (m_plan.drawAfter && std::ssize(state.moves()) >= m_plan.drawAfter))
        finishGame(table, std::nullopt);
    else
        table.hosts[table.engineIn(state.seatToAct())]->ask(state, m_plan.limit);
}

void Match::forfeit(Table &table, const GameReport::Forfeit &cause)
{
    if (cause.failure != Failure::CannotStart && cause.failure != Failure::Refused) {
        finishGame(table, 1 - cause.engine, cause);
        return;
    }
    for (const Table &each : m_tables) {
        for (const auto &host : each.hosts)
            host->cancel();
    }
    emit abandoned(cause);
}

void Match::finishGame(Table &table, std::optional<int> winner,
                       std::optional<GameReport::Forfeit> cause)
{
    if (!winner)
        ++m_score.draws;
    else
        ++(winner == 0 ? m_score.wins : m_score.losses);
    const int black = table.engineIn(table.state.seatOf(gomoku::Stone::Black));
    emit gameFinished({table.game + 1, table.state, black, winner, std::move(cause)});

    if (m_started < m_plan.games)
        startGame(table);
    else if (m_score.games() == m_plan.games)
        emit finished();
}

} // namespace lian::gomocup
