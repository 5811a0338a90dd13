#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>
#include <utility>

namespace lian {

/// Runs jobs off the window's thread, one at a time. Only the latest job's result is wanted.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(QObject *parent = nullptr);
    /// Waits for the running job to notice its stop token.
    ~Worker() override;

    /// Cancels the previous job, and calls `job(stopToken)` on the worker's thread. Unless it is
    /// cancelled in turn, `done(result)` is then called on this object's thread.
    template <typename Job, typename Done>
    void run(Job &&job, Done &&done)
    {
        cancel();
        setBusy(true);
        m_pool.start([this, stop = m_stop.get_token(), job = std::forward<Job>(job),
                      done = std::forward<Done>(done)] {
            if (stop.stop_requested())
                return;
            QMetaObject::invokeMethod(this, [this, stop, done, result = job(stop)] {
                if (stop.stop_requested())
                    return;
                setBusy(false);
                done(result);
            });
        });
    }

    /// For a job that must not be dropped when the program ends.
    void waitForDone() { m_pool.waitForDone(); }
    /// Waits for the job, and calls its `done` now. The same goes for any job which that starts.
    void finish();
    /// Never waits.
    void cancel();
    bool isBusy() const { return m_isBusy; }
    /// Lets a test of the whole window wait for every job, so that it runs the same way each time.
    static bool isAnyBusy();

private:
    void setBusy(bool isBusy);

    QThreadPool m_pool;
    std::stop_source m_stop;
    bool m_isBusy = false;
};

} // namespace lian
