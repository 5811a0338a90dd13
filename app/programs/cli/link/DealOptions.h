#pragma once

#include "link/GameCode.h"
#include "programs/cli/Invocation.h"

#include <optional>

namespace lian::cli {

struct DealRequest
{
    link::Layout layout;
    std::uint64_t seed = 0;
    QString identity; ///< Tells the player how to get this deal again: its code, or its seed.
};

/// The options that `link deal` and `link play` share.
class DealOptions
{
    Q_DECLARE_TR_FUNCTIONS(DealOptions)

public:
    static QList<QCommandLineOption> options();
    /// Empty if the options are refused.
    static std::optional<DealRequest> read(Invocation &call);

private:
    static void rejectTogether(Invocation &call, const QString &option, const QStringList &others);
    static std::uint64_t readSeed(Invocation &call);
    static std::optional<link::GameCode> readCode(Invocation &call);
    static std::optional<DealRequest> fromCode(Invocation &call, const link::GameCode &code);
    static std::optional<DealRequest> fromFile(Invocation &call);
};

} // namespace lian::cli
