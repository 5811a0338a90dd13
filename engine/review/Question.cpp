#include "review/Question.h"

#include "review/Threats.h"
#include "search/Balance.h"
#include "search/WinByFours.h"

namespace lian::review {
namespace {

using search::Engine;
using search::Limits;
using search::Setup;
using Found = Finding::Kind;

Finding findingOf(const search::Proof &proof)
{
    if (!proof.line.empty())
        return {Found::Found, proof.line};
    return {proof.answer == search::Proof::Answer::None ? Found::None : Found::Unknown};
}

/// A short search comes first: its lines are the shortest, and need not be all threats.
Finding winByThreats(Engine &engine, const Setup &setup, const Limits &limits)
{
    constexpr int briefShare = 10;
    if (auto line = engine.solve(setup, limits.part(1, briefShare)))
        return {Found::Found, *std::move(line)};
    search::Proof proof = engine.solveByThreats(setup, limits);
    if (proof.answer == search::Proof::Answer::Unknown)
        proof.line = engine.solve(setup, limits).value_or(std::vector<Point>());
    return findingOf(proof);
}

/// A move that ends the game leaves nothing to search.
std::vector<Point> movesThatGoOn(const Setup &setup)
{
    std::vector<Point> points;
    for (const Point point : setup.board.points()) {
        if (isPlayable(setup, point) && setup.board.count(gomoku::Stone::None) > 1
            && winningLine(setup.after(point).board, setup.rule, point).empty())
            points.push_back(point);
    }
    return points;
}

search::Score scoreAfter(Engine &engine, const Setup &setup, Point move, Limits limits)
{
    limits.seeksLongFours = true;
    const std::vector<search::Line> lines = engine.search(setup.after(move), limits).lines;
    return lines.empty() ? 0 : search::onePlyEarlier(lines.front().score);
}

Finding evenMove(Engine &engine, const Setup &setup, const Limits &limits)
{
    constexpr int glanceShare = 1'000;
    std::multimap<search::Score, Point> byImbalance;
    for (const Point point : movesThatGoOn(setup))
        byImbalance.emplace(std::abs(scoreAfter(engine, setup, point, limits.part(1, glanceShare))),
                            point);
    std::vector<Point> points;
    points.reserve(byImbalance.size());
    for (const auto &[imbalance, point] : byImbalance)
        points.push_back(point);
    if (points.empty())
        return {};
    const Point even = search::mostEven(engine, setup, points, limits.part(1, 2));
    return {.kind = Found::Found,
            .moves = {{even, scoreAfter(engine, setup, even, limits.part(1, 10))}}};
}

Finding defences(Engine &engine, const Setup &setup, const Limits &limits)
{
    // Each defence gets more than the threat took, so that ignoring it is seen to lose.
    const auto threat = engine.solve(afterPass(setup), limits.part(1, 80));
    if (!threat)
        return {};
    Finding map{Found::None, *threat};
    if (const auto five = fivePoint(setup))
        map.moves[*five] = search::winIn(1);
    for (const Point point : movesThatGoOn(setup)) {
        if (const search::Score score = scoreAfter(engine, setup, point, limits.part(1, 30));
            !search::isLoss(score))
            map.moves[point] = score;
    }
    map.kind = map.moves.empty() ? Found::None : Found::Found;
    return map;
}

} // namespace

Finding answer(Engine &engine, const Setup &setup, Question question, std::int64_t nodes,
               const std::stop_token &stop)
{
    const Limits limits{.nodes = nodes, .stop = stop};
    const Setup attacker = question.isForWaiter ? afterPass(setup) : setup;
    switch (question.kind) {
    case Question::Kind::WinByFours:
        return findingOf(search::findWinByFours(attacker, limits));
    case Question::Kind::WinByThreats:
        return winByThreats(engine, attacker, limits);
    case Question::Kind::EvenMove:
        return evenMove(engine, setup, limits);
    case Question::Kind::Defences:
        break;
    }
    return defences(engine, setup, limits);
}

} // namespace lian::review
