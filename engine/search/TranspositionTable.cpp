#include "search/TranspositionTable.h"

#include <algorithm>
#include <atomic>
#include <limits>

namespace lian::search {
namespace {

constexpr int bucketWords = 4;
constexpr std::size_t bucketBytes = bucketWords * sizeof(std::uint64_t);
constexpr std::size_t pageBytes = 4096;

/// A run of bits in an entry's word.
struct Field
{
    int shift;
    int bits;

    constexpr std::uint64_t mask() const { return (std::uint64_t{1} << bits) - 1; }
    constexpr int read(std::uint64_t word) const { return (word >> shift) & mask(); }
    constexpr std::uint64_t write(std::uint64_t value) const { return (value & mask()) << shift; }
};

constexpr Field checkField{0, 27};
constexpr Field moveField{27, 10};
constexpr Field scoreField{37, 14};
constexpr Field depthField{51, 8};
constexpr Field boundField{59, 2};
constexpr Field generationField{61, 3};

static_assert(cellCount <= moveField.mask() && 2 * infiniteScore <= scoreField.mask());

std::uint64_t load(std::uint64_t &word)
{
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

bool matches(std::uint64_t word, std::uint64_t check)
{
    return (word & checkField.mask()) == check && word != 0;
}

} // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : m_bucketCount(std::clamp<std::uint64_t>(bytes / bucketBytes, 1, 1U << 31))
{
    // calloc leaves it to the system to supply zeroed pages as they are touched, so a short search
    // neither waits for the whole table nor occupies it.
    for (;; m_bucketCount = (m_bucketCount + 1) / 2) {
        m_memory.reset(std::calloc(m_bucketCount + pageBytes / bucketBytes, bucketBytes));
        if (m_memory)
            break;
    }
    void *start = m_memory.get();
    std::size_t room = m_bucketCount * bucketBytes + pageBytes;
    m_words = static_cast<std::uint64_t *>(std::align(pageBytes, bucketBytes, start, room));
    m_pagesInUse = std::vector<std::atomic<bool>>(m_bucketCount * bucketBytes / pageBytes + 1);
}

void TranspositionTable::age()
{
    m_generation = (m_generation + 1) & generationField.mask();
}

void TranspositionTable::forget()
{
    ++m_salt;
}

std::uint64_t *TranspositionTable::bucketOf(std::uint64_t key) const
{
    return m_words + ((key >> 32) * m_bucketCount >> 32) * bucketWords;
}

std::atomic<bool> &TranspositionTable::inUseFlagOf(const std::uint64_t *bucket) const
{
    return m_pagesInUse[(bucket - m_words) * sizeof(*bucket) / pageBytes];
}

std::uint64_t TranspositionTable::checkOf(std::uint64_t key) const
{
    return (key + m_salt) & checkField.mask();
}

void TranspositionTable::prefetch([[maybe_unused]] std::uint64_t key) const
{
#ifdef __GNUC__
    __builtin_prefetch(bucketOf(key));
#endif
}

std::optional<TranspositionTable::Entry> TranspositionTable::find(std::uint64_t key) const
{
    std::uint64_t *bucket = bucketOf(key);
    if (!inUseFlagOf(bucket).load(std::memory_order_relaxed))
        return std::nullopt;
    for (int i = 0; i < bucketWords; ++i) {
        if (const std::uint64_t word = load(bucket[i]); matches(word, checkOf(key))) {
            return Entry{moveField.read(word), scoreField.read(word) - infiniteScore,
                         depthField.read(word), Bound(boundField.read(word))};
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, Entry entry)
{
    constexpr int depthPerGeneration = 16;
    constexpr int shallowerAllowed = 8;

    std::uint64_t *bucket = bucketOf(key);
    if (std::atomic<bool> &inUse = inUseFlagOf(bucket); !inUse.load(std::memory_order_relaxed)) {
        // A page's first access must be a write. At worst it costs another thread's new entry.
        std::atomic_ref(*bucket).store(0);
        inUse = true;
    }
    std::uint64_t *victim = bucket;
    int leastWorth = std::numeric_limits<int>::max();
    for (int i = 0; i < bucketWords; ++i) {
        const std::uint64_t word = load(bucket[i]);
        const int age = (m_generation - generationField.read(word)) & generationField.mask();
        if (matches(word, checkOf(key))) {
            if (age == 0 && entry.bound != Bound::Exact && !isProven(entry.score)
                && entry.depth + shallowerAllowed < depthField.read(word))
                return;
            if (entry.move == noCell)
                entry.move = moveField.read(word);
            victim = bucket + i;
            break;
        }
        const int worth = word == 0 ? std::numeric_limits<int>::min()
                                    : depthField.read(word) - depthPerGeneration * age;
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = bucket + i;
        }
    }
    std::atomic_ref(*victim).store(
        checkOf(key) | moveField.write(entry.move) | scoreField.write(entry.score + infiniteScore)
            | depthField.write(entry.depth) | boundField.write(static_cast<int>(entry.bound))
            | generationField.write(m_generation),
        std::memory_order_relaxed);
}

} // namespace lian::search
