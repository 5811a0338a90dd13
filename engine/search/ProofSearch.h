#pragma once

#include "search/FourSolver.h"
#include "search/Proof.h"
#include "search/ProofPriors.h"

namespace lian::search {

/// Decides whether the mover wins by threats: by moves after each of which it would win by fours,
/// were the defender to pass. The defender may answer with any legal move.
///
/// It is a depth-first search by proof numbers. A position's is the least of its moves' if the
/// attacker is to move, and their sum if the defender is.
class ProofSearch
{
public:
    /// Of the limits it heeds the nodes, the time's maximum and the stop token. They and the
    /// network must outlive it. It takes about `bytes` of memory at most.
    ProofSearch(const Setup &setup, const network::Network &network, const Limits &limits,
                std::size_t bytes);

    /// Call it once.
    Proof run();

    /// How the proof goes on: the attacker's next stone, or both colours' in a win by fours.
    /// Precondition: run() found a win, and the moves are the proof's single stones for the
    /// attacker, each followed by any legal one for the defender.
    std::vector<Point> planAfter(std::span<const Point> moves) const;

private:
    using Cost = ProofTree::Cost;
    using Edge = ProofTree::Edge;
    using Node = ProofTree::Node;

    struct Choice
    {
        Edge *edge = nullptr; ///< Null for the unlisted moves.
        Cost limit = 0; ///< Past this cost of the edge, the node would choose again.
    };

    bool isAttackersTurn() const { return m_position.mover() == m_attacker; }
    void visit(Node &node, Cost limit);
    Choice choose(Node &node, Cost limit) const;
    static Choice chooseAttack(Node &node, Cost limit);
    static Choice chooseDefence(Node &node, Cost limit);
    void follow(Edge &edge, Cost limit);
    Node *reach();

    void widen(Node &node);
    void listAttacks(Node &node);
    void findThreat(Node &node);
    void listOtherDefences(Node &node);

    std::vector<Point> mainLine();
    void play(Cell cell);
    void undo();

    Position m_position;
    Stone m_attacker;
    Evaluator m_evaluator;
    Budget m_budget;
    FourSolver m_fours;
    ProofPriors m_priors;
    ProofTree m_tree;
    Node *m_root = nullptr;
    std::int64_t m_reached = 0;
    NodeCounter m_nodes{m_budget};
};

} // namespace lian::search
