#pragma once

#include <QObject>

class QProcess;

namespace lian::gomocup {

/// A process and all that it starts, such as a wrapper script and its engine. When the process
/// ends, so do the rest.
class ProcessFamily : public QObject
{
public:
    /// Precondition: the process has not been started.
    explicit ProcessFamily(QProcess &process);

    void kill();

private:
    void gather();

    QProcess &m_process;
    qintptr m_group = 0; ///< The process group, or on Windows the job.
};

} // namespace lian::gomocup
