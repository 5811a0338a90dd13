#pragma once

#include "gomoku/Record.h"

#include <QJsonObject>

#include <memory>
#include <variant>

namespace lian {

/// What the analysis board showed when Lian was last closed.
struct AnalysisDraft
{
    static constexpr int version = 1;

    /// A draft is saved from a record and loaded as SGF. That leaves both conversions, which take a
    /// second for a large library, to other threads.
    std::variant<std::shared_ptr<const gomoku::Record>, QByteArray> content;
    QString moves; ///< To the current node, such as "h8i9".
    QString path;
    bool isRewritable = false;
    bool isModified = false;

    /// Null if the SGF cannot be read.
    std::shared_ptr<const gomoku::Record> record() const;
    /// As far along `moves` as the record goes.
    gomoku::NodeId nodeIn(const gomoku::Record &record) const;

    QJsonObject toJson() const;
    static std::optional<AnalysisDraft> fromJson(const QJsonObject &json);
};

} // namespace lian
