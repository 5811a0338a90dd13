#include "storage/Roster.h"

#include "base/Json.h"

#include <QUuid>

namespace lian {

namespace {

QString prefixOf(const Roster::Id &id)
{
    return id.isEmpty() ? QString() : "profiles/" + id + u'/';
}

QString cardFileOf(const Roster::Id &id)
{
    return prefixOf(id) + "profile.json";
}

} // namespace

QJsonObject ProfileCard::toJson() const
{
    return {{"name", name}, {"picture", picture}, {"deleted", isDeleted}, {"lastUsed", lastUsed}};
}

std::optional<ProfileCard> ProfileCard::fromJson(const QJsonObject &json)
{
    constexpr int mostUses = 1'000'000'000;
    JsonReader read;
    const ProfileCard card{read.string(json["name"]).left(longestName),
                           read.integer(json["picture"], 0, pictureCount - 1),
                           read.boolean(json["deleted"]),
                           read.integer(json["lastUsed"], 0, mostUses)};
    return read.result(card);
}

Roster::Roster(const QString &dataFolder, QString firstSettingsPath)
    : m_firstSettingsPath(std::move(firstSettingsPath))
    , m_folder(dataFolder)
{
    const QDir others(m_folder.dir().filePath("profiles"));
    for (const Id &id : others.entryList(QDir::Dirs | QDir::NoDotAndDotDot) + QList{Id()})
        m_cards[id] = m_folder.load<ProfileCard>(cardFileOf(id)).value_or(ProfileCard());
    if (!latest(false)) // Two running copies have deleted each other's.
        m_cards[{}].isDeleted = false;
}

QList<Roster::Id> Roster::profiles() const
{
    QList<Id> ids = m_cards.keys();
    ids.removeIf([this](const Id &id) { return card(id).isDeleted; });
    return ids;
}

QString Roster::folderOf(const Id &id) const
{
    return QDir::cleanPath(m_folder.dir().filePath(prefixOf(id)));
}

QString Roster::settingsPathOf(const Id &id) const
{
    return id.isEmpty() ? m_firstSettingsPath : folderOf(id) + "/lian.ini";
}

Roster::Id Roster::add(const QString &name, int picture)
{
    // The number keeps the list in order, and the rest keeps two running copies apart.
    Id id = QStringLiteral("%1-%2")
                .arg(m_cards.size() + 1, 3, 10, QChar(u'0'))
                .arg(QUuid::createUuid().toString(QUuid::Id128).first(8));
    describe(id, name, picture);
    return id;
}

void Roster::describe(const Id &id, const QString &name, int picture)
{
    change(id, [name, picture](ProfileCard &card) {
        card.name = name.simplified().left(ProfileCard::longestName);
        card.picture = picture;
    });
}

void Roster::choose(const Id &id)
{
    change(id, [use = nextUse()](ProfileCard &card) { card.lastUsed = use; });
}

void Roster::remove(const Id &id)
{
    change(id, [use = nextUse()](ProfileCard &card) {
        card.isDeleted = true;
        card.lastUsed = use;
    });
}

void Roster::restore(const Id &id)
{
    const Id playing = current();
    change(id, [](ProfileCard &card) { card.isDeleted = false; });
    choose(playing);
}

std::optional<Roster::Id> Roster::latest(bool isDeleted) const
{
    std::optional<Id> found;
    for (const auto [id, each] : m_cards.asKeyValueRange()) {
        if (each.isDeleted == isDeleted && (!found || each.lastUsed > card(*found).lastUsed))
            found = id;
    }
    return found;
}

void Roster::change(const Id &id, const std::function<void(ProfileCard &)> &edit)
{
    edit(m_cards[id]);
    m_folder.update(cardFileOf(id), m_cards[id], edit);
    emit changed();
}

int Roster::nextUse() const
{
    return std::ranges::max(m_cards.values(), {}, &ProfileCard::lastUsed).lastUsed + 1;
}

} // namespace lian
