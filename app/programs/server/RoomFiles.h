#pragma once

#include "net/room/Hub.h"

#include <QDir>

namespace lian {

/// Keeps each of a hub's rooms in a file of its own, NAME.jsonl, from which it opens them again.
///
/// A line is either the room's head or an event. Lines are appended before any member hears of
/// them, and with no wait for the disk: so a killed server loses nothing, and a move costs one
/// write. A file is written anew once most of it is out of date.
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
    };

    QString pathOf(const QString &name) const { return m_folder.filePath(name + ".jsonl"); }
    void load(const QFileInfo &entry);
    void follow(const QString &name, const net::Room &room);
    void append(const QString &name, const net::RoomState &state, const QJsonObject &record);
    void rewrite(const QString &name, const net::RoomState &state);

    net::Hub &m_hub;
    QDir m_folder;
    std::map<QString, Journal> m_journals;
    bool m_isFailing = false;
};

} // namespace lian
