#include "cli/Command.h"
#include "cli/Console.h"
#include "cli/gomoku/GomokuCommands.h"
#include "cli/link/LinkCommands.h"
#include "cli/study/PuzzleCommands.h"
#include "cli/study/RecordCommands.h"
#include "i18n/Translator.h"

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
