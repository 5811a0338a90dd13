#pragma once

#include "base/Worker.h"
#include "search/Engine.h"

#include <functional>

namespace lian {

class EngineLease;

/// The built-in engine and its thread. It is lent to one search at a time, which caps the memory.
class SharedEngine
{
public:
    bool isBusy() const { return m_holder != nullptr; }

private:
    friend EngineLease;

    /// Gives the engine to the highest priority, and among equals to the earliest request.
    void lend();

    search::Engine m_engine;
    std::vector<EngineLease *> m_queue;
    EngineLease *m_holder = nullptr;
    Worker m_worker; ///< Last, so that it has stopped before the engine goes.
};

/// One controller's or player's claim on the shared engine. Nothing that others do can drop its
/// search: one that has to make way for another starts again afterwards.
class EngineLease
{
public:
    enum class Priority { Idle, Background, Move };

    explicit EngineLease(SharedEngine &shared, Priority priority = Priority::Background);
    ~EngineLease() { cancel(); }
    Q_DISABLE_COPY_MOVE(EngineLease)

    /// As Worker::run(), but calls `job(engine, stopToken)` once the engine is free.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        cancel();
        m_start = [this, job = std::move(job), done = std::move(done)] {
            m_shared.m_worker.run(std::bind_front(job, std::ref(m_shared.m_engine)),
                                  [this, done](const auto &result) {
                                      cancel();
                                      done(result);
                                  });
        };
        m_shared.m_queue.push_back(this);
        m_shared.lend();
    }

    /// Never waits.
    void cancel();

private:
    friend SharedEngine;

    SharedEngine &m_shared;
    Priority m_priority;
    std::function<void()> m_start;
};

} // namespace lian
