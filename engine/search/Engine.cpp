#include "search/Engine.h"

#include "search/RootSearch.h"
#include "search/WinByFours.h"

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
    std::vector<Point> fours;
    if (limits.seeksLongFours) {
        constexpr std::int64_t mostNodes = 100'000;
        Limits share = limits.part(1, 8);
        share.nodes = std::min(share.nodes.value_or(mostNodes), mostNodes);
        fours = findWinByFours(setup, share).line;
    }
    const auto withFours = [&](Analysis analysis) {
        const Score score = winIn(static_cast<int>(fours.size()));
        if (fours.empty() || analysis.lines.empty() || score <= analysis.lines.front().score
            || std::ranges::count(limits.excluded, fours.front()) > 0)
            return analysis;
        const std::size_t count = analysis.lines.size();
        std::erase_if(analysis.lines,
                      [&](const Line &line) { return line.moves.front() == fours.front(); });
        analysis.lines.insert(analysis.lines.begin(), {fours, score, score});
        analysis.lines.resize(count);
        return analysis;
    };
    const Progress report = [&](const Analysis &analysis) { progress(withFours(analysis)); };
    return withFours(run(setup, limits, Stone::None, progress ? report : Progress()));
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

    if (WinByFours fours = findWinByFours(setup, all.part(1, 4)); !fours.line.empty()) {
        // Threes may win sooner than a long run of fours, and a short search would show it.
        constexpr std::size_t shortLine = 5;
        constexpr std::int64_t nodesForSooner = 20'000;
        Limits brief = all.part(1, 2);
        brief.nodes = std::min(brief.nodes.value_or(nodesForSooner), nodesForSooner);
        const Analysis other =
            fours.line.size() > shortLine ? run(setup, brief, setup.mover) : Analysis();
        if (showsWin(other) && pliesToFive(other.lines.front().score) < std::ssize(fours.line)) {
            auto sooner = playOut(setup, other.lines.front().moves.front(), setup.mover, brief);
            if (sooner && sooner->size() < fours.line.size())
                return sooner;
        }
        return std::move(fours.line);
    }

    // Most other wins are all threes and fours, and that tree is narrow.
    const Limits quarter = all.part(1, 4);
    Limits rest = all.part(9, 10); // The last tenth of the time is for writing out the line.
    if (all.nodes)
        rest.nodes = *all.nodes - *quarter.nodes;
    Limits writing = all;
    writing.nodes.reset();
    for (const auto &[threatsOnly, share] :
         {std::pair(setup.mover, quarter), std::pair(Stone::None, rest)}) {
        const Analysis analysis = run(setup, share, threatsOnly);
        if (showsWin(analysis))
            return playOut(setup, analysis.lines.front().moves.front(), threatsOnly, writing);
    }
    return std::nullopt;
}

/// A search's line stops where the rest is known, so the game is played on to the five. The table
/// holds the proof, which makes these searches short unless part of it has been overwritten.
std::optional<std::vector<Point>> Engine::playOut(Setup setup, Point first, Stone threatsOnly,
                                                  const Limits &limits)
{
    constexpr std::int64_t nodesToRecall = 10'000;
    const std::int64_t nodesToProveAgain = limits.nodes.value_or(5'000'000);
    const auto within = [&limits](std::int64_t nodes) {
        return Limits{.nodes = nodes, .time = limits.time, .stop = limits.stop};
    };

    const Stone winner = setup.mover;
    std::vector<Point> line{first};
    for (;;) {
        setup = setup.after(line.back());
        if (!gomoku::winningLine(setup.board, setup.rule, line.back()).empty())
            return line;
        if (limits.time && limits.time->elapsed() >= limits.time->maximum)
            return std::nullopt;
        Analysis analysis = run(setup, within(nodesToRecall), threatsOnly);
        const auto isSettled = [&] {
            return !analysis.lines.empty()
                   && (setup.mover == winner ? isWin : isLoss)(analysis.lines.front().score);
        };
        if (!isSettled())
            analysis = run(setup, within(nodesToProveAgain), threatsOnly);
        if (!isSettled())
            return std::nullopt;
        line.push_back(analysis.lines.front().moves.front());
    }
}

} // namespace lian::search
