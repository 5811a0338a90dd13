#include "gomocup/EngineProcess.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

using namespace std::chrono_literals;

namespace lian::gomocup {

EngineProcess::Handle EngineProcess::create()
{
    return Handle(new EngineProcess);
}

EngineProcess::EngineProcess()
    : QObject(QCoreApplication::instance())
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &EngineProcess::read);
    connect(&m_process, &QProcess::finished, this, &EngineProcess::ended);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failedToStart(m_process.errorString());
    });
}

EngineProcess::~EngineProcess()
{
    // The engine still runs only if the application is ending.
    m_process.disconnect(this);
    m_family.kill();
    m_process.waitForFinished(1000);
}

void EngineProcess::killAll()
{
    for (EngineProcess *engine : QCoreApplication::instance()->findChildren<EngineProcess *>())
        engine->m_family.kill();
}

void EngineProcess::start(const QString &program, const QStringList &arguments)
{
    // Many engines look for their data in the working directory. A bare name is sought on the path.
    const QFileInfo file(program);
    const bool hasFolder = file.fileName() != program;
    if (hasFolder && file.exists())
        m_process.setWorkingDirectory(file.absolutePath());
    m_second.start();
    m_process.start(hasFolder ? file.absoluteFilePath() : program, arguments);
}

void EngineProcess::send(const QStringList &lines)
{
    if (m_process.state() != QProcess::NotRunning)
        m_process.write(lines.join(u"\r\n").toUtf8() + "\r\n");
}

void EngineProcess::dismiss()
{
    disconnect();
    if (m_process.state() == QProcess::NotRunning) {
        deleteLater();
        return;
    }
    connect(this, &EngineProcess::ended, this, &QObject::deleteLater);
    connect(this, &EngineProcess::failedToStart, this, &QObject::deleteLater);
    send({"END"});
    m_process.closeWriteChannel();
    QTimer::singleShot(1s, this, [this] { m_family.kill(); });
}

void EngineProcess::read()
{
    const QByteArray bytes = m_process.readAllStandardOutput().replace('\r', '\n');
    if (m_second.hasExpired(1000)) {
        m_second.start();
        m_bytesThisSecond = 0;
    }
    m_bytesThisSecond += bytes.size();
    if (m_bytesThisSecond > floodBytes || m_unfinishedLine.size() > floodBytes) {
        m_family.kill();
        emit flooded();
        return;
    }

    QByteArrayList lines = (m_unfinishedLine + bytes).split('\n');
    m_unfinishedLine = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        if (!line.isEmpty())
            emit lineRead(QString::fromUtf8(line));
    }
}

} // namespace lian::gomocup
