#pragma once

#include "search/Cell.h"
#include "search/Score.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

namespace lian::search {

/// How a stored score relates to the true one.
enum class Bound : std::uint8_t { Upper = 1, Lower, Exact };

/// What searches have found out about positions. Each entry is one atomic word, so threads share
/// the table without locks.
class TranspositionTable
{
public:
    struct Entry
    {
        Cell move = noCell; ///< May be any cell, if two positions share a key.
        Score score = 0;
        int depth = 0; ///< From 0 to maxDepth.
        Bound bound = Bound::Exact;

        /// Whether the score settles how the position compares with `threshold`.
        bool settles(Score threshold) const
        {
            return bound != (score >= threshold ? Bound::Upper : Bound::Lower);
        }
    };

    static constexpr int maxDepth = 255;

    /// Takes less if that much memory is not to be had.
    explicit TranspositionTable(std::size_t bytes);

    /// Lets new entries replace those stored so far.
    void age();
    /// Makes every entry unfindable, in constant time.
    void forget();

    void prefetch(std::uint64_t key) const;
    std::optional<Entry> find(std::uint64_t key) const;
    void store(std::uint64_t key, Entry entry);

private:
    std::uint64_t *bucketOf(std::uint64_t key) const;
    std::atomic<bool> &inUseFlagOf(const std::uint64_t *bucket) const;
    std::uint64_t checkOf(std::uint64_t key) const;

    struct Free
    {
        void operator()(void *memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> m_memory;
    std::uint64_t *m_words = nullptr;
    // Linux answers a read of a new page with a shared page of zeros, and has to interrupt every
    // thread to replace that at the first write. So no page is read until it has been written.
    mutable std::vector<std::atomic<bool>> m_pagesInUse;
    std::uint64_t m_bucketCount = 0;
    std::uint64_t m_salt = 0;
    unsigned m_generation = 0;
};

} // namespace lian::search
