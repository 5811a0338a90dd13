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

Engine::Engine(std::size_t tableBytes)
    : m_tableBytes(tableBytes)
{
}

Engine::Engine(std::size_t tableBytes, const network::Weights &weights)
    : m_tableBytes(tableBytes)
    , m_weights(&weights)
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
    return run(setup, limits, Stone::None, progress);
}

Analysis Engine::run(const Setup &setup, const Limits &limits, Stone threatsOnly,
                     const Progress &progress)
{
    if (!m_table)
        m_table = std::make_unique<TranspositionTable>(m_tableBytes);
    if (!m_network || m_network->rule != setup.rule) {
        m_network = std::make_unique<network::Network>(
            m_weights ? *m_weights : network::Weights::builtIn(), setup.rule);
    }
    m_table->age();

    std::vector<RootSearch::Result> results(std::clamp(limits.threads, 1, Limits::maxThreads));
    Budget budget(limits);
    const auto claims = results.size() > 1 ? std::make_unique<Claims>() : nullptr;
    const TreeSearch::Shared shared{setup, *m_network, threatsOnly, *m_table, budget, claims.get()};
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < std::ssize(results); ++thread)
            helpers.emplace_back(
                [&, thread] { results[thread] = RootSearch(shared, thread).run({}); });
        results.front() = RootSearch(shared, 0).run(progress);
        budget.finish();
    }
    Analysis best = std::ranges::max_element(results, {}, &RootSearch::Result::standing)->analysis;
    for (const RootSearch::Result &result : results)
        best.depth = std::max(best.depth, result.analysis.depth);
    best.nodes = budget.nodes();
    return best;
}

std::optional<std::vector<Point>> Engine::solve(const Setup &setup, const Limits &limits)
{
    Limits all{limits.nodes, limits.depth, limits.time, limits.stop, limits.threads};
    if (all.time)
        all.time->target = all.time->maximum;
    // Most wins are all threes and fours, and that tree is narrow. It gets a quarter of the means.
    const Limits quarter = all.part(1, 4);
    if (all.nodes)
        *all.nodes -= *quarter.nodes;

    for (const auto &[threatsOnly, share] :
         {std::pair(setup.mover, quarter), std::pair(Stone::None, all)}) {
        const Analysis analysis = run(setup, share, threatsOnly);
        if (showsWin(analysis))
            return playOut(setup, analysis.lines.front().moves.front(), threatsOnly, limits.stop);
    }
    return std::nullopt;
}

/// A search's line stops where the rest is known, so the game is played on to the five. The table
/// holds the proof, which makes these searches short unless part of it has been overwritten.
std::optional<std::vector<Point>> Engine::playOut(Setup setup, Point first, Stone threatsOnly,
                                                  const std::stop_token &stop)
{
    constexpr std::int64_t nodesToRecall = 10'000;
    constexpr std::int64_t nodesToProveAgain = 5'000'000;

    const Stone winner = setup.mover;
    std::vector<Point> line{first};
    for (;;) {
        setup = setup.after(line.back());
        if (!gomoku::winningLine(setup.board, setup.rule, line.back()).empty())
            return line;
        Analysis analysis = run(setup, {.nodes = nodesToRecall, .stop = stop}, threatsOnly);
        const auto isSettled = [&] {
            return !analysis.lines.empty()
                   && (setup.mover == winner ? isWin : isLoss)(analysis.lines.front().score);
        };
        if (!isSettled())
            analysis = run(setup, {.nodes = nodesToProveAgain, .stop = stop}, threatsOnly);
        if (!isSettled())
            return std::nullopt;
        line.push_back(analysis.lines.front().moves.front());
    }
}

} // namespace lian::search
