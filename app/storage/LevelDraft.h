#pragma once

#include "link/Layout.h"
#include "storage/DocumentFile.h"

#include <QJsonObject>

#include <optional>

namespace lian {

/// What is in the level editor, kept so that closing the window loses nothing.
struct LevelDraft
{
    static constexpr int version = 2;

    link::Layout layout;
    Origin origin;
    bool isModified = false;

    QJsonObject toJson() const;
    static std::optional<LevelDraft> fromJson(const QJsonObject &json);
};

} // namespace lian
