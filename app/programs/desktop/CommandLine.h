#pragma once

#include "core/Result.h"
#include "net/transport/Invitation.h"
#include "storage/Settings.h"

#include <QCoreApplication>

namespace lian {

/// What `lian` was asked to do when it was started.
struct CommandLine
{
    std::optional<GameKind> game;
    std::optional<Language> language;
    QString file;
    QString link; ///< Opened from a chat or a browser, in place of a file.

    bool hosts = false;
    bool takesTurns = false;
    std::optional<net::Invitation> joins;
    QString bindAddress;
    std::optional<quint16> port;
    QString code;
    QString name;

    /// The error is a translated complaint. --help and --version end the program here.
    static Result<CommandLine, QString> read(const QStringList &arguments);

    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

} // namespace lian
