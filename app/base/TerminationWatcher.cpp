#include "base/TerminationWatcher.h"

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace lian {

namespace {

/// Few calls are safe in a signal handler, so it only writes the signal's number to this pipe.
std::array<int, 2> signalPipe{-1, -1};

void passOn(int signal)
{
    [[maybe_unused]] const auto written = write(signalPipe[1], &signal, sizeof signal);
}

void setHandlers(void (*handler)(int))
{
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction action = {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN) // As under nohup.
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART | SA_RESETHAND;
        sigaction(signal, &action, nullptr);
    }
}

} // namespace

TerminationWatcher::TerminationWatcher(std::function<void()> lastWords)
{
    if (pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this),
            &QSocketNotifier::activated, this, [lastWords = std::move(lastWords)] {
                int signal = 0;
                if (read(signalPipe[0], &signal, sizeof signal) != sizeof signal)
                    return;
                lastWords();
                raise(signal);
            });
    setHandlers(passOn);
}

TerminationWatcher::~TerminationWatcher()
{
    setHandlers(SIG_DFL);
    delete findChild<QSocketNotifier *>();
    for (const int end : signalPipe)
        close(end);
}

} // namespace lian

#else

namespace lian {

TerminationWatcher::TerminationWatcher(std::function<void()>) {}
TerminationWatcher::~TerminationWatcher() = default;

} // namespace lian

#endif
