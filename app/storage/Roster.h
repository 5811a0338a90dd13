#pragma once

#include "storage/DataFolder.h"

namespace lian {

/// Who a profile belongs to.
struct ProfileCard
{
    static constexpr int version = 1;
    static constexpr int longestName = 24;
    static constexpr int pictureCount = 12;

    QString name; ///< Empty until the player has given one.
    int picture = 0;
    bool isDeleted = false;
    int lastUsed = 0; ///< Higher for a profile that was chosen, or deleted, later.

    QJsonObject toJson() const;
    static std::optional<ProfileCard> fromJson(const QJsonObject &json);
};

/// The profiles on this computer. The first has the data folder itself and the settings file, and
/// each other one a folder of its own in `profiles`. There is no index that could be lost: a
/// profile is its folder, with a card in it. Deleting one only marks its card.
class Roster : public QObject
{
    Q_OBJECT

public:
    /// The name of the profile's folder, which is empty for the first.
    using Id = QString;

    Roster(const QString &dataFolder, QString firstSettingsPath);

    /// Those that are not deleted, of which there is always one.
    QList<Id> profiles() const;
    ProfileCard card(const Id &id) const { return m_cards.value(id); }
    /// The one that was chosen last.
    Id current() const { return *latest(false); }
    std::optional<Id> lastDeleted() const { return latest(true); }

    QString folderOf(const Id &id) const;
    QString settingsPathOf(const Id &id) const;
    /// Where the cards are written.
    DataFolder &folder() { return m_folder; }

    Id add(const QString &name, int picture);
    void describe(const Id &id, const QString &name, int picture);
    void choose(const Id &id);
    /// Precondition: it is not the only one.
    void remove(const Id &id);
    /// Undoes remove(), with all that the profile held.
    void restore(const Id &id);

signals:
    void changed();

private:
    std::optional<Id> latest(bool isDeleted) const;
    /// Only what `edit` touches is written, so that another running copy's changes stay.
    void change(const Id &id, const std::function<void(ProfileCard &)> &edit);
    int nextUse() const;

    QString m_firstSettingsPath;
    QMap<Id, ProfileCard> m_cards;
    DataFolder m_folder;
};

} // namespace lian
