#pragma once

#include "search/Analysis.h"
#include "search/Limits.h"
#include "search/Proof.h"
#include "search/Setup.h"
#include "search/network/Weights.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace lian::search {

namespace network {
struct Network;
}
struct Margins;
class TranspositionTable;

/// Searches positions, and remembers what it finds from one search to the next. Making one costs
/// nothing: memory is taken by the first search. Use it from one thread at a time.
class Engine
{
public:
    static constexpr std::size_t defaultTableBytes = std::size_t{32} << 20;

    explicit Engine(std::size_t tableBytes = defaultTableBytes);
    /// Plays with other numbers than the built-in ones. They must outlive the engine.
    Engine(std::size_t tableBytes, const network::Weights &weights, const Margins &margins);
    ~Engine();

    /// However soon it is stopped, the result has a legal move if there is one.
    Analysis search(const Setup &setup, const Limits &limits, const Progress &progress = {});

    /// A forced win for the mover, up to and including the five, against a stubborn
    /// defence. Nothing if none was proved, and written out, within the limits.
    std::optional<std::vector<Point>> solve(const Setup &setup, const Limits &limits);

    /// Only a win by threats counts, as ProofSearch defines it. It runs on one thread, and its tree
    /// takes as much memory as the table.
    Proof solveByThreats(const Setup &setup, const Limits &limits);

    /// Makes the next search independent of earlier ones.
    void forget();

private:
    const network::Network &networkFor(gomoku::Rule rule);
    Analysis run(const Setup &setup, const Limits &limits, const Progress &progress = {});
    /// Empty unless a search within `share` proves a win, and it is written out within `writing`.
    std::vector<Point> winBySearch(const Setup &setup, const Limits &share, const Limits &writing);

    std::size_t m_tableBytes;
    /// Null for the built-in ones, which load when needed.
    const network::Weights *m_weights = nullptr;
    const Margins *m_margins;
    std::unique_ptr<TranspositionTable> m_table;
    std::unique_ptr<network::Network> m_network;
};

} // namespace lian::search
