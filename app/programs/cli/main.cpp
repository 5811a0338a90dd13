#include "base/Translator.h"
#include "programs/cli/Console.h"
#include "programs/cli/Subcommand.h"
#include "programs/cli/gomoku/GomokuCommands.h"
#include "programs/cli/link/LinkCommands.h"
#include "programs/cli/study/PuzzleCommands.h"
#include "programs/cli/study/RecordCommands.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    using namespace lian::cli;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("lian-cli"));
    QCoreApplication::setApplicationVersion(QStringLiteral(LIAN_VERSION));
    [[maybe_unused]] const Console console;
    const lian::Translator translator;

    const std::vector<Group> groups{
        LinkCommands::group(),
        gomokuCommands(),
        RecordCommands::group(),
        PuzzleCommands::group(),
    };
    return static_cast<int>(Dispatcher::run(groups, QCoreApplication::arguments()));
}
