#pragma once

#include "gomoku/Record.h"
#include "programs/cli/Subcommand.h"

namespace lian::cli {

/// `lian-cli record`, and what other subcommands need to read a record.
class RecordCommands
{
    Q_DECLARE_TR_FUNCTIONS(RecordCommands)

public:
    static Group group();

    static Argument fileArgument();
    static QList<QCommandLineOption> readingOptions();
    /// The games of the first argument, or the one that --game names. None, and reported, if the
    /// file or an option is bad. Notices go to standard error.
    static std::vector<gomoku::Record> readGames(Invocation &call,
                                                 bool isEncodingForOutput = false);

private:
    static void convert(Invocation &call);
};

} // namespace lian::cli
