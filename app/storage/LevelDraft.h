#pragma once

#include "link/Layout.h"

#include <QJsonObject>

#include <optional>

namespace lian {

/// What is in the level editor, kept so that closing the window loses nothing.
struct LevelDraft
{
    static constexpr int version = 1;

    link::Layout layout;
    QString path; ///< The file that it came from or went to, if any.
    bool isModified = false;

    QJsonObject toJson() const;
    static std::optional<LevelDraft> fromJson(const QJsonObject &json);
};

} // namespace lian
