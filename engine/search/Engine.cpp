#include "search/Engine.h"

#include "search/RootSearch.h"

#include <algorithm>
#include <thread>

namespace lian::search {
namespace {

bool showsWin(const Analysis &analysis)
{
    return !analysis.lines.empty() && isWin(analysis.lines.front().score);
}

} // namespace

Engine::Engine(std::size_t tableBytes, const weights::Sets &weights)
    : m_tableBytes(tableBytes)
    , m_weights(weights)
{
}

Engine::~Engine() = default;

void Engine::forget()
{
    if (m_table)
        m_table->forget();
}

Analysis Engine::search(const Setup &setup, const Limits &limits, const Progress &progress)
{
    return run(setup, limits, Repertoire::AllMoves, progress);
}

Analysis Engine::run(const Setup &setup, const Limits &limits, Repertoire repertoire,
                     const Progress &progress)
{
    if (!m_table)
        m_table = std::make_unique<TranspositionTable>(m_tableBytes);
    if (!m_evaluation || m_evaluatedRule != setup.rule) {
        m_evaluation = std::make_unique<Evaluation>(setup.rule, m_weights);
        m_evaluatedRule = setup.rule;
    }
    m_table->age();

    Budget budget(limits);
    const TreeSearch::Shared shared{setup, *m_evaluation, repertoire, *m_table, budget};
    RootSearch leader(shared, 0);
    {
        // The threads search the same tree, and help each other only through the table.
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < std::min(limits.threads, Limits::maxThreads); ++thread)
            helpers.emplace_back([&shared, thread] { RootSearch(shared, thread).run({}); });
        leader.run(progress);
        budget.finish();
    }
    return leader.analysis();
}

std::optional<std::vector<Point>> Engine::solve(const Setup &setup, const Limits &limits)
{
    // Most wins are all threes and fours, and that tree is narrow. It gets a quarter of the means.
    Limits all{limits.nodes, limits.depth, limits.time, limits.stop, limits.threads};
    if (all.time)
        all.time->target = all.time->maximum;
    const Limits quarter = all.part(1, 4);
    if (all.nodes)
        *all.nodes -= *quarter.nodes;

    for (const auto &[repertoire, share] :
         {std::pair(Repertoire::ThreesAndFours, quarter), std::pair(Repertoire::AllMoves, all)}) {
        const Analysis analysis = run(setup, share, repertoire, {});
        if (showsWin(analysis))
            return playOut(setup, analysis.lines.front().moves.front(), limits.stop);
    }
    return std::nullopt;
}

/// A search's line stops where the rest is known, so the game is played on to the five. The table
/// holds the proof, which makes these searches short.
std::optional<std::vector<Point>> Engine::playOut(Setup setup, Point first,
                                                  const std::stop_token &stop)
{
    constexpr std::int64_t nodesToDefend = 20'000;
    constexpr std::int64_t nodesToWin = 5'000'000;

    const Stone winner = setup.mover;
    std::vector<Point> line{first};
    for (;;) {
        setup = setup.after(line.back());
        if (!gomoku::winningLine(setup.board, setup.rule, line.back()).empty())
            break;
        const bool attacking = setup.mover == winner;
        const Analysis analysis =
            search(setup, {.nodes = attacking ? nodesToWin : nodesToDefend, .stop = stop});
        if (analysis.lines.empty() || (attacking && !showsWin(analysis)))
            return std::nullopt;
        line.push_back(analysis.lines.front().moves.front());
    }
    return line;
}

} // namespace lian::search
