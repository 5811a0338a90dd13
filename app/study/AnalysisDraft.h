#pragma once

#include "gomoku/Record.h"
#include "storage/DocumentFile.h"

#include <memory>

namespace lian {

/// What the analysis board showed when Lian was last closed. Either conversion takes seconds for a
/// large library, so neither is for the window's thread.
struct AnalysisDraft
{
    static constexpr int version = 2;

    std::shared_ptr<const gomoku::Record> record;
    gomoku::NodeId node = gomoku::NodeId::Root;
    Origin origin;
    bool isModified = false;
    QString encoding; ///< Of the origin. A draft without one reads as empty.

    QJsonObject toJson() const;
    static std::optional<AnalysisDraft> fromJson(const QJsonObject &json);
};

} // namespace lian
