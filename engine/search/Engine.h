#pragma once

#include "search/Analysis.h"
#include "search/Limits.h"
#include "search/Setup.h"
#include "search/Weights.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace lian::search {

class Evaluation;
class TranspositionTable;

/// Searches positions, and remembers what it finds from one search to the next. Making one costs
/// nothing: memory is taken by the first search. Use it from one thread at a time.
class Engine
{
public:
    static constexpr std::size_t defaultTableBytes = std::size_t{32} << 20;

    /// The weights must outlive the engine.
    explicit Engine(std::size_t tableBytes = defaultTableBytes,
                    const weights::Sets &weights = weights::fitted());
    ~Engine();

    /// However soon it is stopped, the result has a legal move if there is one.
    Analysis search(const Setup &setup, const Limits &limits, const Progress &progress = {});

    /// A forced win for the mover, up to and including the five, against the longest defence
    /// found. Nothing if none was proved within the limits.
    std::optional<std::vector<Point>> solve(const Setup &setup, const Limits &limits);

    /// Makes the next search independent of earlier ones.
    void forget();

private:
    Analysis run(const Setup &setup, const Limits &limits, Stone threatsOnly,
                 const Progress &progress = {});
    std::optional<std::vector<Point>> playOut(Setup setup, Point first, Stone threatsOnly,
                                              const std::stop_token &stop);

    std::size_t m_tableBytes;
    const weights::Sets &m_weights;
    std::unique_ptr<TranspositionTable> m_table;
    std::unique_ptr<Evaluation> m_evaluation;
    gomoku::Rule m_evaluatedRule = gomoku::Rule::Freestyle;
};

} // namespace lian::search
