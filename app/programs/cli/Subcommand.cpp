#include "programs/cli/Subcommand.h"

#include <algorithm>

namespace lian::cli {

ExitStatus Dispatcher::run(const std::vector<Group> &groups, const QStringList &arguments)
{
    return choose(QCoreApplication::applicationName(), tr("Link and Gomoku without a display."),
                  groups, arguments.mid(1));
}

template <typename Entry>
ExitStatus Dispatcher::choose(const QString &name, const QString &summary,
                              const std::vector<Entry> &entries, const QStringList &words)
{
    const auto chosen = std::ranges::find(entries, words.value(0), &Entry::name);
    if (chosen != entries.end())
        return enter(name + u' ' + chosen->name, *chosen, words.mid(1));

    QCommandLineParser parser;
    parser.setApplicationDescription(summary);
    QStringList names;
    for (const Entry &entry : entries) {
        parser.addPositionalArgument(entry.name, entry.summary);
        names.append(entry.name);
    }
    Invocation call(name, parser);
    if (parse(parser, words.mid(0, 1), name + u' ' + names.join(u'|') + " ...", call)) {
        call.rejectUsage(words.isEmpty() ? tr("A command is needed: %1.").arg(names.join(u", "))
                                         : tr("Unknown command “%1”. The commands are: %2.")
                                               .arg(words.first(), names.join(u", ")));
    }
    return call.finish();
}

ExitStatus Dispatcher::enter(const QString &name, const Group &group, const QStringList &words)
{
    return choose(name, group.summary, group.commands, words);
}

ExitStatus Dispatcher::enter(const QString &name, const Subcommand &command,
                             const QStringList &words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    QString usage = name;
    for (const Argument &argument : command.arguments) {
        parser.addPositionalArgument(argument.name, argument.description);
        usage += u' ' + argument.name;
    }

    Invocation call(name, parser);
    if (!parse(parser, words, usage + u' ' + tr("[options]"), call))
        return call.finish();
    const QStringList given = parser.positionalArguments();
    if (given.size() < std::ssize(command.arguments))
        call.rejectUsage(tr("%1 is missing.").arg(command.arguments[given.size()].name));
    else if (given.size() > std::ssize(command.arguments))
        call.rejectUsage(tr("Unexpected argument “%1”.").arg(given[std::ssize(command.arguments)]));
    else
        command.run(call);
    return call.finish();
}

bool Dispatcher::parse(QCommandLineParser &parser, const QStringList &words, const QString &usage,
                       Invocation &call)
{
    const QCommandLineOption help({"h", "help"}, tr("Show this help."));
    const QCommandLineOption version("version", tr("Show the version."));
    parser.addOptions({help, version});

    if (!parser.parse(QStringList(QCoreApplication::applicationName()) + words)) {
        call.rejectUsage(parser.errorText());
    } else if (parser.isSet(help)) {
        // Qt's own first line would name the program without the subcommand.
        call.out() << tr("Usage: %1").arg(usage) << '\n' << parser.helpText().section(u'\n', 1);
    } else if (parser.isSet(version)) {
        call.out() << QCoreApplication::applicationName() << ' '
                   << QCoreApplication::applicationVersion() << '\n';
    } else {
        return true;
    }
    return false;
}

} // namespace lian::cli
