#include "storage/PlayerSpec.h"

#include <QFileInfo>

namespace lian {

QString PlayerSpec::title() const
{
    if (kind == PlayerKind::Computer)
        return levelTitle(level);
    if (kind == PlayerKind::Program)
        return QFileInfo(program).completeBaseName();
    return name.isEmpty() && isPerson() ? tr("Person") : name;
}

QString PlayerSpec::levelTitle(int level)
{
    const std::array<QString, maxLevel> names{tr("Beginner"),     tr("Novice"),   tr("Casual"),
                                              tr("Intermediate"), tr("Advanced"), tr("Strong"),
                                              tr("Expert"),       tr("Master")};
    return tr("Level %1").arg(level) + " · " + names[level - 1];
}

QJsonObject PlayerSpec::toJson() const
{
    return {{"kind", nameString(kind)}, {"level", level}, {"program", program}};
}

PlayerSpec PlayerSpec::fromJson(JsonReader &read, const QJsonValue &json)
{
    return {read.named<PlayerKind>(json["kind"]), read.integer(json["level"], minLevel, maxLevel),
            read.string(json["program"])};
}

std::optional<Seat> solePerson(const PerSeat<PlayerSpec> &players)
{
    if (players.first.isPerson() == players.second.isPerson())
        return std::nullopt;
    return players.first.isPerson() ? Seat::First : Seat::Second;
}

} // namespace lian
