#include "storage/LevelDraft.h"

#include "link/Notation.h"
#include "storage/Json.h"

namespace lian {

QJsonObject LevelDraft::toJson() const
{
    return {{"layout", QString::fromStdString(link::formatLayout(layout))},
            {"path", path},
            {"modified", isModified}};
}

std::optional<LevelDraft> LevelDraft::fromJson(const QJsonObject &json)
{
    JsonReader read;
    const auto layout = link::parseLayout(read.string(json["layout"]).toStdString());
    if (!layout)
        return std::nullopt;
    return read.result(
        LevelDraft{*layout, read.string(json["path"]), read.boolean(json["modified"])});
}

} // namespace lian
