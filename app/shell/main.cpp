#include "i18n/Translator.h"
#include "shell/MainWindow.h"
#include "shell/look/Icons.h"
#include "storage/Json.h"
#include "text/NameList.h"
#include "views/art/Logo.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTextStream>

using namespace lian;

namespace {

constexpr int badUsage = 2;

struct Request
{
    std::optional<GameKind> game;
    std::optional<Language> language;
    QString file;
};

/// Leaves `value` alone if the option is absent, and complains if it names no value.
template <NamedEnum Enum>
bool readOption(const QCommandLineParser &parser, const QString &option, std::optional<Enum> &value)
{
    if (!parser.isSet(option))
        return true;
    value = fromName<Enum>(parser.value(option).replace(u'-', u'_').toStdString());
    if (!value) {
        QTextStream(stderr) << QApplication::translate("main", "--%1 takes one of these: %2")
                                   .arg(option, nameList<Enum>())
                            << Qt::endl;
    }
    return value.has_value();
}

/// Empty after a complaint. --help and --version end the program here.
std::optional<Request> readCommandLine()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Play Link and Gomoku."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"game", QApplication::translate("main", "Go straight to a game."), "gomoku|link"});
    parser.addOption({"language",
                      QApplication::translate("main", "Use this language, this time only."),
                      "en|zh_CN|zh_TW|ja"});
    parser.addPositionalArgument("FILE", QApplication::translate("main", "A file to open."),
                                 "[FILE]");
    if (!parser.parse(QApplication::arguments())) {
        QTextStream(stderr) << parser.errorText() << Qt::endl;
        return std::nullopt;
    }
    parser.process(QApplication::arguments());

    Request request{.file = parser.positionalArguments().value(0)};
    if (readOption(parser, "game", request.game)
        && readOption(parser, "language", request.language))
        return request;
    return std::nullopt;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("lian");
    QApplication::setApplicationVersion(LIAN_VERSION);
    QApplication::setDesktopFileName("lian");
    QApplication::setWindowIcon(paintedIcon(paintLogo));

    QSettings store(QSettings::IniFormat, QSettings::UserScope, "lian", "lian");
    Settings settings(store);
    Translator translator(settings->language);
    const std::optional<Request> request = readCommandLine();
    if (!request)
        return badUsage;
    translator.setLanguage(request->language.value_or(settings->language));

    MainWindow window(settings, translator,
                      {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)});
    if (!request->file.isEmpty())
        window.openFile(request->file);
    else if (request->game)
        window.run(request->game == GameKind::Link ? Command::PlayLink : Command::PlayGomoku);
    window.show();
    return QApplication::exec();
}
