#pragma once

#include "gomocup/ProcessFamily.h"

#include <QElapsedTimer>
#include <QProcess>

#include <memory>

namespace lian::gomocup {

/// A running engine, as lines in and lines out.
///
/// Destroying a QProcess waits for it. So this one belongs to the application, and whoever uses
/// it holds a Handle, which lets the engine end in its own time.
class EngineProcess : public QObject
{
    Q_OBJECT

public:
    /// An engine that writes more than this in a second, or in one line, is flooding.
    static constexpr qsizetype floodBytes = 1 << 20;

    struct Dismiss
    {
        void operator()(EngineProcess *process) const { process->dismiss(); }
    };
    using Handle = std::unique_ptr<EngineProcess, Dismiss>;

    /// Precondition: this is the application's thread.
    static Handle create();
    ~EngineProcess() override;

    /// For when the program ends without destroying anything.
    static void killAll();

    void start(const QString &program, const QStringList &arguments);
    void send(const QStringList &lines);

signals:
    void lineRead(const QString &line);
    void failedToStart(const QString &reason);
    void ended();
    void flooded();

private:
    EngineProcess();

    void dismiss();
    void read();

    QProcess m_process;
    ProcessFamily m_family{m_process};
    QByteArray m_unfinishedLine;
    QElapsedTimer m_second;
    qsizetype m_bytesThisSecond = 0;
};

} // namespace lian::gomocup
