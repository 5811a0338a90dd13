#include "search/ProofSearch.h"

#include "search/FourRun.h"
#include "search/Tactics.h"

#include <utility>

namespace lian::search {
namespace {

using Outcome = FourSolver::Outcome;
constexpr auto never = ProofTree::never;

/// The search stays with an attack until it costs this many times the next best, to save walking to
/// and fro.
constexpr double stickiness = 1.5;
constexpr std::size_t firstAttacks = 8;
/// Of the quiet moves that make not even a two, all together.
constexpr float costOfRemoteAttacks = 1000;

/// A quiet move whose threat does not show is looked at again, with more jumps, at that cost.
struct Look
{
    int jumps;
    float cost;
};
constexpr std::array looks{Look{0, 0}, Look{1, 30}, Look{FourSolver::anyJumps, 900}};

/// Precondition: the node is the attacker's, is proved, and has edges.
const ProofTree::Edge &winningEdge(const ProofTree::Node &node)
{
    return *std::ranges::find(node.edges, 0, &ProofTree::Edge::cost);
}

bool mayBeFoulOnAny(const Position &position, const CellSet &cells, Stone colour)
{
    for (const Cell cell : cells) {
        if (position.shape(cell, colour).mayBeFoul())
            return true;
    }
    return false;
}

/// The mover has a four, or a foul that one more stone could turn into one.
bool mayComeByFour(const Position &position)
{
    return position.strongestThreat(position.mover()) >= Threat::Four
           || mayBeFoulOnAny(position, position.nearCells(), position.mover());
}

/// Empty if any move might do, as when a far stone could make Black's open four a foul.
std::optional<CellSet> movesThatDoNotLose(const Position &position)
{
    const Stone waiter = position.waiter();
    if (position.has(waiter, Threat::Five))
        return blocksOfFive(position);
    return mayBeFoulOnAny(position, position.cells(waiter, Threat::OpenFour), waiter)
               ? std::nullopt
               : forcedReplies(position);
}

} // namespace

ProofSearch::ProofSearch(const Setup &setup, const network::Network &network, const Limits &limits,
                         std::size_t bytes)
    : m_position(setup)
    , m_attacker(setup.mover)
    , m_evaluator(network, setup.board)
    , m_budget(limits)
    , m_fours(m_position, m_budget, bytes / 4)
    , m_priors(m_position, m_evaluator)
    , m_tree(bytes / 4 * 3)
{
}

Proof ProofSearch::run()
{
    m_root = reach();
    while (m_root && !m_root->isSolved() && !m_budget.isSpent()
           && (!m_tree.isFull() || m_tree.prune(*m_root)))
        visit(*m_root, never);
    if (!m_root || m_root->cost == never)
        return {Proof::Answer::None};
    return m_root->cost == 0 ? Proof{Proof::Answer::Win, mainLine()} : Proof();
}

/// Takes at least one step, so that a cost that is out of date cannot stall the search.
void ProofSearch::visit(Node &node, Cost limit)
{
    if (node.isSolved())
        return;
    const std::int64_t reachedBefore = m_reached;
    Choice choice = choose(node, limit);
    while (!node.isSolved() && !m_budget.isSpent() && !m_tree.isFull()) {
        if (choice.edge) {
            follow(*choice.edge, choice.limit / choice.edge->weight);
        } else {
            const std::size_t bytes = ProofTree::bytesOf(node);
            widen(node);
            m_tree.noteGrowth(node, bytes);
        }
        choice = choose(node, limit);
        if (node.cost >= limit)
            break;
    }
    node.work += m_reached - reachedBefore;
    if (node.cost == 0 && isAttackersTurn())
        m_priors.noteWin(choice.edge->cell);
}

/// Also brings the node's cost up to date.
ProofSearch::Choice ProofSearch::choose(Node &node, Cost limit) const
{
    return isAttackersTurn() ? chooseAttack(node, limit) : chooseDefence(node, limit);
}

ProofSearch::Choice ProofSearch::chooseAttack(Node &node, Cost limit)
{
    Edge *best = nullptr;
    Cost second = never;
    node.cost = node.unlisted.value_or(never);
    for (Edge &edge : node.edges) {
        if (const Cost cost = edge.cost(); cost < node.cost) {
            second = std::exchange(node.cost, cost);
            best = &edge;
        } else {
            second = std::min(second, cost);
        }
    }
    return {best, std::min(limit, second * stickiness)};
}

/// The defence that has cost the attacker the most for the work spent on it is the likeliest to
/// hold.
ProofSearch::Choice ProofSearch::chooseDefence(Node &node, Cost limit)
{
    Edge *best = nullptr;
    Cost highest = 0;
    node.cost = node.unlisted.value_or(0);
    for (Edge &edge : node.edges) {
        node.cost += edge.cost();
        if (const Cost rate =
                edge.cost() / static_cast<Cost>(1 + (edge.child ? edge.child->work : 0));
            rate > highest) {
            highest = rate;
            best = &edge;
        }
    }
    return {best, best ? limit - node.cost + best->cost() : 0};
}

void ProofSearch::follow(Edge &edge, Cost limit)
{
    play(edge.cell);
    if (edge.child) {
        visit(*edge.child, limit);
    } else if (edge.child = reach(); !edge.child) {
        edge.guess = std::numeric_limits<float>::infinity();
    } else if (edge.child->edges.size() == 1) {
        visit(*edge.child, 0); // Only what follows a forced move tells its worth.
    }
    undo();
}

/// Null if the attack is plainly at an end, which most moves show and is not worth a node.
ProofSearch::Node *ProofSearch::reach()
{
    if (Node *known = m_tree.find(m_position.key()))
        return known;
    ++m_reached;
    Node node;
    if (isAttackersTurn() && m_fours.search(0) == Outcome::Win) {
        node = {.cost = 0, .fours = m_fours.line()};
    } else {
        widen(node);
        choose(node, never);
    }
    return node.cost == never ? nullptr : &m_tree.add(m_position.key(), std::move(node));
}

void ProofSearch::widen(Node &node)
{
    node.unlisted.reset();
    if (isAttackersTurn())
        listAttacks(node);
    else if (node.fours.empty())
        findThreat(node);
    else
        listOtherDefences(node);
    ++node.widenings;
}

/// Lists as many again as there are, the most promising first.
void ProofSearch::listAttacks(Node &node)
{
    const bool hasFour = mayComeByFour(m_position);
    const std::optional<CellSet> replies = movesThatDoNotLose(m_position);
    CellSet cells = replies.value_or(CellSet());
    if (!replies) {
        // With no four in hand, only a move that brings one can be a threat.
        for (const Cell cell : m_position.nearCells()) {
            if (m_position.bestPattern(cell, m_attacker)
                >= (hasFour ? Pattern::ClosedTwo : Pattern::ClosedThree))
                cells.insert(cell);
        }
    }
    const bool hasRemoteAttacks = hasFour && !replies;

    CellSet listed;
    for (const Edge &edge : node.edges)
        listed.insert(edge.cell);
    ProofPriors::Edges &attacks = m_priors.attacks(cells);
    std::erase_if(attacks, [&](const Edge &edge) { return listed.contains(edge.cell); });
    if (attacks.empty() && hasRemoteAttacks) {
        for (const Cell cell : m_position.freeCells()) {
            if (!listed.contains(cell) && !m_position.isForbidden(cell, m_attacker))
                node.edges.push_back({.guess = costOfRemoteAttacks, .weight = 4, .cell = cell});
        }
        return;
    }

    const auto end =
        attacks.begin() + std::min(attacks.size(), std::max(firstAttacks, node.edges.size()));
    std::ranges::nth_element(attacks, end, {},
                             [](const Edge &edge) { return std::pair(edge.guess, edge.cell); });
    std::ranges::sort(attacks.begin(), end, {}, &Edge::cell);
    node.edges.insert(node.edges.end(), attacks.begin(), end);
    if (end != attacks.end())
        node.unlisted = end->guess;
    else if (hasRemoteAttacks)
        node.unlisted = costOfRemoteAttacks;
}

/// Lists the defences to the attacker's last move. If it is no threat, the node is disproved.
void ProofSearch::findThreat(Node &node)
{
    constexpr float disproved = std::numeric_limits<float>::infinity();
    if (m_position.has(m_position.mover(), Threat::Five)) {
        node.unlisted = disproved;
        return;
    }
    if (m_position.has(m_attacker, Threat::Five)) {
        node.fours = {*m_position.cells(m_attacker, Threat::Five).begin()};
        node.edges = m_priors.defences(blocksOfFive(m_position));
        return;
    }

    const std::size_t look = std::min<std::size_t>(node.widenings, looks.size() - 1);
    m_position.pass();
    const Outcome threat = m_fours.search(looks[look].jumps);
    std::vector<Cell> line = m_fours.line();
    const Weaknesses weaknesses =
        threat == Outcome::Win ? weaknessesOf(m_position, line) : Weaknesses();
    m_position.pass();

    if (threat == Outcome::NoWinSeen) {
        node.unlisted = looks[std::min(look + 1, looks.size() - 1)].cost;
    } else if (threat == Outcome::NoWin || m_fours.search(0) == Outcome::Win) {
        node.unlisted = disproved;
    } else {
        node.fours = std::move(line);
        node.edges = m_priors.defences(weaknesses.cells);
        if (!weaknesses.areAll)
            node.unlisted = 0.001F;
    }
}

/// Tries the threat against every other move, which is left until the likely ones have failed.
void ProofSearch::listOtherDefences(Node &node)
{
    CellSet cells = m_position.freeCells();
    for (const Edge &edge : node.edges)
        cells.erase(edge.cell);
    for (const Cell cell : CellSet(cells)) {
        play(cell);
        if (winsBy(m_position, node.fours))
            cells.erase(cell);
        undo();
    }
    const ProofPriors::Edges &defences = m_priors.defences(cells);
    node.edges.insert(node.edges.end(), defences.begin(), defences.end());
}

/// Against the defence that took the most work, and with no four that only puts off the end.
std::vector<Point> ProofSearch::mainLine()
{
    std::vector<Cell> line;
    const Node *node = m_root;
    while (!node->edges.empty()) {
        const auto merit = [this](const Edge &edge) {
            return std::tuple(m_position.threat(edge.cell, m_position.mover()) < Threat::Four,
                              edge.child->work, edge.child->fours.size());
        };
        const Edge &edge = isAttackersTurn() ? winningEdge(*node)
                                             : *std::ranges::max_element(node->edges, {}, merit);
        line.push_back(edge.cell);
        play(edge.cell);
        node = edge.child;
    }
    // If Black can only pass or foul, the line ends with the foul.
    if (const Cell idle =
            isAttackersTurn() ? noCell : nearestLegalMove(m_position, node->fours.front());
        idle != noCell)
        line.push_back(idle);
    line.insert(line.end(), node->fours.begin(), node->fours.end());
    return pointsOf(line);
}

std::vector<Point> ProofSearch::planAfter(std::span<const Point> moves) const
{
    const Node *node = m_root;
    for (const Point move : moves) {
        const auto edge = std::ranges::find(node->edges, cellAt(move), &Edge::cell);
        if (edge == node->edges.end())
            return pointsOf(node->fours);
        node = edge->child;
    }
    return node->edges.empty() ? pointsOf(node->fours)
                               : std::vector{pointOf(winningEdge(*node).cell)};
}

void ProofSearch::play(Cell cell)
{
    m_evaluator.play(cell, m_position.mover());
    m_position.play(cell);
    m_nodes.count();
}

void ProofSearch::undo()
{
    m_position.undo();
    m_evaluator.undo();
}

} // namespace lian::search
