#include "players/EngineLease.h"

namespace lian {

void SharedEngine::lend()
{
    const auto first = std::ranges::max_element(m_queue, {}, &EngineLease::m_priority);
    EngineLease *next = first == m_queue.end() ? nullptr : *first;
    if (std::exchange(m_holder, next) == next)
        return;
    next ? next->m_start() : m_worker.cancel();
}

EngineLease::EngineLease(SharedEngine &shared, Priority priority)
    : m_shared(shared)
    , m_priority(priority)
{
}

void EngineLease::cancel()
{
    std::erase(m_shared.m_queue, this);
    m_shared.lend();
}

} // namespace lian
