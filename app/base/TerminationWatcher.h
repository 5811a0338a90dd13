#pragma once

#include <QObject>

#include <functional>

namespace lian {

/// While it lives, SIGTERM, SIGHUP and SIGINT first call `lastWords` from the event loop, and only
/// then end the process. A second signal ends it at once. On Windows it does nothing.
class TerminationWatcher : public QObject
{
public:
    /// Precondition: there is no other.
    explicit TerminationWatcher(std::function<void()> lastWords);
    ~TerminationWatcher() override;
};

} // namespace lian
