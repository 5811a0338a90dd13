#include "base/Worker.h"

#include <QCoreApplication>

namespace lian {

namespace {

thread_local int busyWorkers = 0;

} // namespace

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

void Worker::finish()
{
    while (m_isBusy) {
        waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Worker::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    setBusy(false);
}

bool Worker::isAnyBusy()
{
    return busyWorkers > 0;
}

void Worker::setBusy(bool isBusy)
{
    if (std::exchange(m_isBusy, isBusy) != isBusy)
        busyWorkers += isBusy ? 1 : -1;
}

} // namespace lian
