#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace lian::link {

/// A set of random 64-bit keys, several times as quick as std::unordered_set. It ignores their
/// lowest bit.
class KeySet
{
public:
    std::size_t size() const { return m_size; }
    bool contains(std::uint64_t key) const { return m_slots[slotOf(key | 1)] != 0; }

    /// False if it was there already.
    bool insert(std::uint64_t key)
    {
        if (std::exchange(m_slots[slotOf(key | 1)], key | 1) != 0)
            return false;
        if (++m_size > m_slots.size() / 2) {
            for (const std::uint64_t old : std::exchange(m_slots, Slots(2 * m_slots.size()))) {
                if (old != 0)
                    m_slots[slotOf(old)] = old;
            }
        }
        return true;
    }

    void clear()
    {
        std::ranges::fill(m_slots, 0);
        m_size = 0;
    }

private:
    using Slots = std::vector<std::uint64_t>;

    std::size_t slotOf(std::uint64_t key) const
    {
        std::size_t slot = key >> 1 & (m_slots.size() - 1);
        while (m_slots[slot] != 0 && m_slots[slot] != key)
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    Slots m_slots = Slots(64); ///< A power of two.
    std::size_t m_size = 0;
};

} // namespace lian::link
