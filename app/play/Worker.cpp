#include "play/Worker.h"

namespace lian {

Worker::Worker(QObject *parent)
    : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    m_pool.waitForDone();
}

void Worker::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    m_isBusy = false;
}

} // namespace lian
