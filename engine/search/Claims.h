#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace lian::search {

/// The positions that the threads of a search are at work on. A claim is only advice: one that is
/// lost or mistaken costs time, and no move goes unsearched.
class Claims
{
public:
    bool has(std::uint64_t key) const
    {
        return m_slots[key % slotCount].load(std::memory_order_relaxed) == checkOf(key);
    }
    void add(std::uint64_t key)
    {
        m_slots[key % slotCount].store(checkOf(key), std::memory_order_relaxed);
    }
    void remove(std::uint64_t key) { m_slots[key % slotCount].store(0, std::memory_order_relaxed); }

private:
    static constexpr std::size_t slotCount = 4096;

    static std::uint32_t checkOf(std::uint64_t key) { return key >> 32; }

    std::array<std::atomic<std::uint32_t>, slotCount> m_slots{};
};

} // namespace lian::search
