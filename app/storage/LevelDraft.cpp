#include "storage/LevelDraft.h"

#include "base/Json.h"
#include "link/Notation.h"

namespace lian {

QJsonObject LevelDraft::toJson() const
{
    QJsonObject json{{"layout", QString::fromStdString(link::formatLayout(layout))},
                     {"modified", isModified}};
    origin.addTo(json);
    return json;
}

std::optional<LevelDraft> LevelDraft::fromJson(const QJsonObject &json)
{
    JsonReader read;
    const auto layout = link::parseDraft(read.string(json["layout"]).toStdString());
    if (!layout)
        return std::nullopt;
    return read.result(LevelDraft{*layout, Origin::in(json, read), read.boolean(json["modified"])});
}

} // namespace lian
