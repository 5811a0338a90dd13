#include "programs/cli/Invocation.h"

#include "base/Printable.h"
#include "programs/cli/Console.h"

namespace lian::cli {

Invocation::Invocation(QString name, const QCommandLineParser &parser)
    : m_name(std::move(name))
    , m_parser(parser)
{
}

void Invocation::printExactly(const QString &text)
{
    m_out << (isOutputATerminal() ? printable(text) : text);
}

void Invocation::printBytes(const QByteArray &bytes)
{
    if (isOutputATerminal()) {
        rejectUsage(tr("The output is not text. Send it to a file, with > NAME."));
        return;
    }
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(bytes) != bytes.size()
        || !output.flush())
        m_out.setStatus(QTextStream::WriteFailed);
}

void Invocation::say(const QString &message)
{
    m_err << printable(message) << Qt::endl;
}

int Invocation::number(const QString &option, int fallback, int least, int most)
{
    if (!has(option))
        return fallback;
    bool ok = false;
    const int value = text(option).toInt(&ok);
    if (ok && value >= least && value <= most)
        return value;
    rejectUsage(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                    .arg(option, QString::number(least), QString::number(most), text(option)));
    return fallback;
}

std::unique_ptr<QFile> Invocation::openInput(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    if (path == u"-" ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly))
        return file;
    rejectFile(path, tr("The file cannot be read: %1").arg(file->errorString()));
    return nullptr;
}

void Invocation::rejectUsage(const QString &message)
{
    fail(ExitStatus::BadUsage, message + u'\n' + tr("Try “%1 --help”.").arg(m_name));
}

void Invocation::rejectInput(const QString &message)
{
    fail(ExitStatus::BadInput, message);
}

void Invocation::rejectFile(const QString &path, const QString &message)
{
    rejectInput((path == u"-" ? tr("Standard input") : path) + ": " + message);
}

ExitStatus Invocation::finish()
{
    m_out.flush();
    if (m_out.status() != QTextStream::Ok)
        rejectInput(tr("The results cannot be written."));
    return m_status;
}

void Invocation::rejectName(const QString &option, const QString &names)
{
    rejectUsage(tr("--%1 takes one of %2, not “%3”.").arg(option, names, text(option)));
}

void Invocation::fail(ExitStatus status, const QString &message)
{
    if (failed())
        return;
    m_status = status;
    say(m_name + ": " + message);
}

} // namespace lian::cli
