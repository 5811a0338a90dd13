#pragma once

#include "core/Names.h"
#include "text/NameList.h"

#include <QCommandLineParser>
#include <QFile>
#include <QTextStream>

#include <memory>

namespace lian::cli {

enum class ExitStatus { Answered = 0, BadInput = 1, BadUsage = 2 };

/// One run of a subcommand: its arguments, its streams and how it went.
///
/// A reader of an option that finds a bad value reports it and returns the fallback, so a
/// subcommand reads all its options and then asks failed() once.
class Invocation
{
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    /// `name` is the subcommand as typed, such as "lian-cli link deal".
    Invocation(QString name, const QCommandLineParser &parser);

    /// Results. What scripts read here is never translated.
    QTextStream &out() { return m_out; }
    /// A result that quotes a file. It is exact, except that a terminal gets it as printable().
    void printExactly(const QString &text);
    /// A binary file. It is refused to a terminal.
    void printBytes(const QByteArray &bytes);
    /// A message or a line of progress, which may quote anything.
    void say(const QString &message);

    /// One of the subcommand's declared arguments, all of which are present.
    QString argument(int index) const { return m_parser.positionalArguments().at(index); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    int number(const QString &option, int fallback, int least, int most);

    template <NamedEnum Enum>
    Enum named(const QString &option, Enum fallback)
    {
        if (!has(option))
            return fallback;
        if (const auto value = fromName<Enum>(text(option).trimmed().toStdString()))
            return *value;
        rejectName(option, nameList<Enum>());
        return fallback;
    }

    /// The file, or standard input for "-". Null, and reported, if it cannot be opened.
    std::unique_ptr<QFile> openInput(const QString &path);

    /// Each prints its message and sets the exit status, unless there has been a failure already.
    void rejectUsage(const QString &message);
    void rejectInput(const QString &message);
    void rejectFile(const QString &path, const QString &message);

    bool failed() const { return m_status != ExitStatus::Answered; }
    /// Flushes the results. Results that could not be written are a failure.
    ExitStatus finish();

private:
    void rejectName(const QString &option, const QString &names);
    void fail(ExitStatus status, const QString &message);

    QString m_name;
    const QCommandLineParser &m_parser;
    QTextStream m_out{stdout};
    QTextStream m_err{stderr};
    ExitStatus m_status = ExitStatus::Answered;
};

} // namespace lian::cli
