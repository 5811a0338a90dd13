#pragma once

#include "play/ComputerPlayer.h"

namespace lian {

/// One controller's turn at the shared engine. Unlike the worker's own cancel(), its cancel() never
/// stops a job that somebody else has started since.
class Thinker
{
public:
    explicit Thinker(SharedEngine &shared)
        : m_shared(shared)
    {
    }
    ~Thinker() { cancel(); }
    Q_DISABLE_COPY_MOVE(Thinker)

    /// As Worker::run(), but calls `job(engine, stopToken)`.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        cancel();
        m_shared.worker.run(
            [&engine = m_shared.engine, mine = m_stop,
             job = std::move(job)](const std::stop_token &displaced) {
                const std::stop_callback relay(displaced,
                                               [stop = mine]() mutable { stop.request_stop(); });
                return job(engine, mine.get_token());
            },
            [mine = m_stop.get_token(), done = std::move(done)](const auto &result) {
                if (!mine.stop_requested())
                    done(result);
            });
    }

    /// Never waits.
    void cancel() { std::exchange(m_stop, {}).request_stop(); }

private:
    SharedEngine &m_shared;
    std::stop_source m_stop;
};

} // namespace lian
