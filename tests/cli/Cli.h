#pragma once

#include <QProcess>

namespace lian::test {

struct Run
{
    int status = -1;
    QString out;
    QString err;
};

/// Runs lian-cli to its end.
inline Run runCli(const QStringList &arguments, const QByteArray &input = {},
                  const QString &language = "en")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", language);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LC_MESSAGES", language);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QStringLiteral(LIAN_CLI), arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

} // namespace lian::test
