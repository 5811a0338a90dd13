#pragma once

#include "programs/cli/Invocation.h"

#include <functional>
#include <vector>

namespace lian::cli {

struct Argument
{
    QString name;
    QString description;
};

struct Subcommand
{
    QString name;
    QString summary;
    std::vector<Argument> arguments; ///< All are required.
    QList<QCommandLineOption> options;
    std::function<void(Invocation &)> run;
};

struct Group
{
    QString name;
    QString summary;
    std::vector<Subcommand> commands;
};

/// Runs `PROGRAM GROUP COMMAND ...`, and answers --help and --version at each of the three steps.
class Dispatcher
{
    Q_DECLARE_TR_FUNCTIONS(Dispatcher)

public:
    static ExitStatus run(const std::vector<Group> &groups, const QStringList &arguments);

private:
    template <typename Entry>
    static ExitStatus choose(const QString &name, const QString &summary,
                             const std::vector<Entry> &entries, const QStringList &words);
    static ExitStatus enter(const QString &name, const Group &group, const QStringList &words);
    static ExitStatus enter(const QString &name, const Subcommand &command,
                            const QStringList &words);

    /// Parses `words`. False if that failed, or if they asked only for the help or the version.
    static bool parse(QCommandLineParser &parser, const QStringList &words, const QString &usage,
                      Invocation &call);
};

} // namespace lian::cli
