#include "search/Engine.h"

#include "search/ProofSearch.h"
#include "search/RootSearch.h"
#include "search/WinByFours.h"

#include <algorithm>
#include <thread>

namespace lian::search {
namespace {

constexpr Margins builtInMargins;

/// That many tenths of the nodes, or the time up to the end of the `lastTenth`.
Limits shareOf(const Limits &limits, int tenths, int lastTenth)
{
    Limits share = limits.part(lastTenth, 10);
    if (share.nodes)
        *share.nodes *= tenths;
    return share;
}

bool isOver(const Limits &limits)
{
    return limits.stop.stop_requested()
           || (limits.time && limits.time->elapsed() >= limits.time->maximum);
}

Limits withAtMost(Limits limits, std::int64_t nodes)
{
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
    return limits;
}

} // namespace

Engine::Engine(std::size_t tableBytes)
    : m_tableBytes(tableBytes)
    , m_margins(&builtInMargins)
{
}

Engine::Engine(std::size_t tableBytes, const network::Weights &weights, const Margins &margins)
    : m_tableBytes(tableBytes)
    , m_weights(&weights)
    , m_margins(&margins)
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
    if (limits.seeksLongFours)
        fours = findWinByFours(setup, withAtMost(limits.part(1, 8), 100'000)).line;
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
    return withFours(run(setup, limits, progress ? report : Progress()));
}

const network::Network &Engine::networkFor(gomoku::Rule rule)
{
    if (!m_network || m_network->rule != rule)
        m_network = std::make_unique<network::Network>(
            m_weights ? *m_weights : network::Weights::builtIn(), rule);
    return *m_network;
}

Analysis Engine::run(const Setup &setup, const Limits &limits, const Progress &progress)
{
    if (!m_table)
        m_table = std::make_unique<TranspositionTable>(m_tableBytes);
    m_table->age();

    std::vector<RootSearch::Result> results(std::clamp(limits.threads, 1, Limits::maxThreads));
    Budget budget(limits);
    const auto claims = results.size() > 1 ? std::make_unique<Claims>() : nullptr;
    const TreeSearch::Shared shared{
        setup, networkFor(setup.rule), *m_margins, *m_table, budget, claims.get()};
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

Proof Engine::solveByThreats(const Setup &setup, const Limits &limits)
{
    // The solver for fours finds the longest runs, and the shortest lines.
    if (Proof fours = findWinByFours(setup, shareOf(limits, 2, 2)); !fours.line.empty())
        return fours;
    Limits rest = limits;
    rest.nodes = shareOf(limits, 8, 10).nodes;
    if (rest.time) // Freeing the tree takes time too.
        rest.time->maximum -= std::min(rest.time->maximum / 20, Milliseconds(150));
    return ProofSearch(setup, networkFor(setup.rule), rest, m_tableBytes).run();
}

std::optional<std::vector<Point>> Engine::solve(const Setup &setup, const Limits &limits)
{
    Limits all{limits.nodes, limits.depth, limits.time, limits.stop, limits.threads};
    if (all.time)
        all.time->target = all.time->maximum;

    if (Proof fours = findWinByFours(setup, shareOf(all, 2, 2)); !fours.line.empty()) {
        // Threes may win sooner than a long run of fours, and a short search would show it.
        constexpr std::size_t shortLine = 5;
        const Limits brief = withAtMost(all.part(1, 2), 20'000);
        std::vector<Point> sooner =
            fours.line.size() > shortLine ? winBySearch(setup, brief, brief) : std::vector<Point>();
        return !sooner.empty() && sooner.size() < fours.line.size() ? sooner : fours.line;
    }

    // The search goes first, as the wins that it finds are the shortest, and last, as it alone
    // finds those with a move that is no threat. The last tenth of the time is for writing out its
    // line.
    Limits writing = all;
    writing.nodes.reset();
    std::vector<Point> line = winBySearch(setup, withAtMost(shareOf(all, 2, 3), 100'000), writing);
    if (const Limits share = shareOf(all, 3, 7); line.empty() && !isOver(share))
        line = ProofSearch(setup, networkFor(setup.rule), share, m_tableBytes).run().line;
    if (const Limits share = shareOf(all, 3, 9); line.empty() && !isOver(share))
        line = winBySearch(setup, share, writing);
    return line.empty() ? std::nullopt : std::optional(line);
}

/// A search's line stops where the rest is known, so the game is played on to the five. The table
/// holds the proof, which makes these searches short unless part of it has been overwritten.
std::vector<Point> Engine::winBySearch(const Setup &setup, const Limits &share,
                                       const Limits &writing)
{
    constexpr std::int64_t nodesToRecall = 10'000;
    constexpr std::int64_t nodesToProveAgain = 5'000'000;
    const auto within = [&writing](std::int64_t nodes) {
        return Limits{.nodes = nodes, .time = writing.time, .stop = writing.stop};
    };

    std::vector<Point> line;
    Setup now = setup;
    Analysis analysis = run(now, share);
    const auto isSettled = [&] {
        return !analysis.lines.empty()
               && (now.mover == setup.mover ? isWin : isLoss)(analysis.lines.front().score);
    };
    while (isSettled()) {
        line.push_back(analysis.lines.front().moves.front());
        now = now.after(line.back());
        if (!gomoku::winningLine(now.board, now.rule, line.back()).empty())
            return line;
        if (isOver(writing))
            break;
        analysis = run(now, within(nodesToRecall));
        if (!isSettled())
            analysis = run(now, within(writing.nodes.value_or(nodesToProveAgain)));
    }
    return {};
}

} // namespace lian::search
