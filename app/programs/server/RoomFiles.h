#pragma once

#include "base/SafeWrite.h"
#include "net/room/Hub.h"

#include <QDir>
#include <QThreadPool>

namespace lian {

/// Keeps each of a hub's rooms in a file of its own, NAME.jsonl, from which it opens them again.
///
/// A line is either the room's head or an event. No member hears of a line until it is on the disk,
/// so not even a power cut takes back what they have seen. Other rooms wait only while a file is
/// written anew, which it is once most of it is out of date.
class RoomFiles : public QObject
{
    Q_OBJECT

public:
    static constexpr int version = 1;

    /// A file that cannot be understood is renamed, and is never overwritten.
    RoomFiles(net::Hub &hub, const QDir &folder);

private:
    struct Journal
    {
        qint64 bytes = 0;
        qint64 freshBytes = 0; ///< When it was last written anew.
        bool isBehind = false; ///< A write failed or was cut short, so nothing can be appended.
        int unsynced = 0; ///< Lines, each of which holds the room's news back.
    };

    QString pathOf(const QString &name) const { return m_folder.filePath(name + ".jsonl"); }
    void load(const QFileInfo &entry);
    void follow(const QString &name, net::Room &room);
    void save(const QString &name, net::Room &room, const QJsonObject &record);
    [[nodiscard]] bool append(const QString &name, const QJsonObject &record);
    void rewrite(const QString &name, const net::RoomState &state);
    /// Covers the lines written so far. A room has one under way at a time.
    void sync(const QString &name, net::Room &room);
    void onSynced(const QString &name, net::Room &room, int lines, const WriteError &error);
    void report(const WriteError &error);

    net::Hub &m_hub;
    QDir m_folder;
    std::map<QString, Journal> m_journals;
    bool m_isFailing = false;
    QThreadPool m_syncs;
};

} // namespace lian
