#include "gomocup/ProcessFamily.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace lian::gomocup {

ProcessFamily::ProcessFamily(QProcess &process)
    : m_process(process)
{
#ifndef Q_OS_WIN
    process.setChildProcessModifier([] { setpgid(0, 0); });
#endif
    connect(&process, &QProcess::started, this, &ProcessFamily::gather);
    connect(&process, &QProcess::finished, this, &ProcessFamily::kill);
}

#ifdef Q_OS_WIN

void ProcessFamily::gather()
{
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                       static_cast<DWORD>(m_process.processId()));
    AssignProcessToJobObject(job, process);
    CloseHandle(process);
    m_group = reinterpret_cast<qintptr>(job);
}

void ProcessFamily::kill()
{
    if (m_group != 0)
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_group, 0)));
    m_process.kill();
}

#else

void ProcessFamily::gather()
{
    m_group = m_process.processId();
}

void ProcessFamily::kill()
{
    // Only once, as the system may later give the id to an unrelated process.
    if (m_group > 0)
        killpg(static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
    m_process.kill();
}

#endif

} // namespace lian::gomocup
