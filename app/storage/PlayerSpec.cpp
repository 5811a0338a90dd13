#include "storage/PlayerSpec.h"

#include <QFileInfo>

namespace lian {

QString PlayerSpec::title() const
{
    if (kind == PlayerKind::Computer)
        return adapts ? tr("Adaptive · about level %1").arg(level) : levelTitle(level);
    if (kind == PlayerKind::Program)
        return QFileInfo(program).completeBaseName();
    return name.isEmpty() && isPerson() ? tr("Player") : name;
}

QString PlayerSpec::levelTitle(int level)
{
    const std::array<QString, maxLevel> names{
        tr("Beginner"), tr("Novice"), tr("Casual"), tr("Intermediate"), tr("Advanced"),
        tr("Strong"),   tr("Expert"), tr("Master"), tr("Full Strength")};
    return tr("Level %1").arg(level) + " · " + names[level - 1];
}

QJsonObject PlayerSpec::toJson() const
{
    QJsonObject json{{"kind", nameString(kind)}, {"level", level}, {"program", program}};
    if (adapts)
        json["adapts"] = true;
    return json;
}

PlayerSpec PlayerSpec::fromJson(JsonReader &read, const QJsonValue &json)
{
    return {read.named<PlayerKind>(json["kind"]),
            read.integer(json["level"], minLevel, maxLevel),
            read.string(json["program"]),
            {},
            json["adapts"].toBool()};
}

std::optional<Seat> solePerson(const PerSeat<PlayerSpec> &players)
{
    if (players.first.isPerson() == players.second.isPerson())
        return std::nullopt;
    return players.first.isPerson() ? Seat::First : Seat::Second;
}

} // namespace lian
