#include "programs/server/RoomFiles.h"

#include "net/protocol/GameJson.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QPointer>

using namespace lian::net;

namespace lian {
namespace {

constexpr qint64 slackBytes = 256 << 10;
/// A file system commits the syncs that wait at the same time together.
constexpr int syncsAtOnce = 32;

QByteArray lineOf(const QJsonObject &record)
{
    return QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject headOf(const RoomState &state)
{
    QJsonObject head = state.headJson();
    head["version"] = RoomFiles::version;
    return head;
}

/// Whatever follows the last line's end is a write that was cut short.
std::optional<RoomState> stateIn(const QByteArray &bytes)
{
    QJsonObject head;
    QJsonArray events;
    for (const QByteArray &line : bytes.first(bytes.lastIndexOf('\n') + 1).split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        if (!record.contains("version")) {
            events.append(record);
            continue;
        }
        if (record["version"] != RoomFiles::version)
            return std::nullopt;
        if (record["round"] != head.value("round"))
            events = {};
        head = record;
    }
    head["events"] = events;
    return RoomState::fromJson(head);
}

} // namespace

RoomFiles::RoomFiles(Hub &hub, const QDir &folder)
    : m_hub(hub)
    , m_folder(folder)
{
    m_syncs.setMaxThreadCount(syncsAtOnce);
    connect(&hub, &Hub::opened, this, &RoomFiles::follow);
    connect(&hub, &Hub::closed, this, [this](const QString &name) {
        m_journals.erase(name);
        QFile::remove(pathOf(name));
    });
    for (const QFileInfo &entry : folder.entryInfoList({"?*.jsonl"}, QDir::Files))
        load(entry);
}

void RoomFiles::load(const QFileInfo &entry)
{
    QFile file(entry.filePath());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    std::optional<RoomState> state = stateIn(bytes);
    if (!state) {
        file.rename(entry.filePath() + ".kept-"
                    + QString::number(QDateTime::currentSecsSinceEpoch()));
        qWarning().noquote()
            << tr("A room's file cannot be read, and is kept as %1").arg(file.fileName());
        return;
    }
    const QString name = entry.completeBaseName();
    m_journals[name] = {.bytes = bytes.size(), .isBehind = !bytes.endsWith('\n')};
    const std::chrono::milliseconds idle(
        entry.lastModified().msecsTo(QDateTime::currentDateTime()));
    m_hub.open(name, *std::move(state), std::max(idle, {}));
}

void RoomFiles::follow(const QString &name, Room &room)
{
    connect(&room, &Room::changed, this,
            [this, name, &room] { save(name, room, headOf(room.state())); });
    connect(&room, &Room::eventAdded, this,
            [this, name, &room] { save(name, room, eventJson(room.state().events.back())); });
}

void RoomFiles::save(const QString &name, Room &room, const QJsonObject &record)
{
    if (!append(name, record))
        rewrite(name, room.state());
    room.holdNews();
    if (++m_journals[name].unsynced == 1)
        sync(name, room);
}

bool RoomFiles::append(const QString &name, const QJsonObject &record)
{
    Journal &journal = m_journals[name];
    if (journal.isBehind || journal.bytes >= 2 * journal.freshBytes + slackBytes)
        return false;
    const QByteArray line = lineOf(record);
    QFile file(pathOf(name));
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.size() != journal.bytes
        || file.write(line) != line.size())
        return false;
    journal.bytes += line.size();
    return true;
}

void RoomFiles::rewrite(const QString &name, const RoomState &state)
{
    QByteArray bytes = lineOf(headOf(state));
    for (const Event &event : state.events)
        bytes += lineOf(eventJson(event));
    m_folder.mkpath(".");
    const WriteError error = writeSafely(pathOf(name), bytes);
    Journal &journal = m_journals[name];
    journal.bytes = journal.freshBytes = bytes.size();
    journal.isBehind = error.has_value();
    report(error);
}

void RoomFiles::sync(const QString &name, Room &room)
{
    m_syncs.start([this, name, path = pathOf(name), lines = m_journals[name].unsynced,
                   guarded = QPointer(&room)] {
        const auto finish = [this, name, lines, guarded, error = syncToDisk(path)] {
            if (guarded)
                onSynced(name, *guarded, lines, error);
            else if (!m_hub.room(name))
                QFile::remove(pathOf(name)); // Windows would not while it was open.
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

/// A failing disk is no reason to stop the game.
void RoomFiles::onSynced(const QString &name, Room &room, int lines, const WriteError &error)
{
    Journal &journal = m_journals[name];
    if (error) {
        journal.isBehind = true;
        report(error);
    }
    for (int line = 0; line < lines; ++line)
        room.releaseNews();
    journal.unsynced -= lines;
    if (journal.unsynced > 0)
        sync(name, room);
}

void RoomFiles::report(const WriteError &error)
{
    if (std::exchange(m_isFailing, error.has_value()) == error.has_value())
        return;
    if (error)
        qWarning().noquote()
            << tr("Rooms cannot be saved, and would be lost in a restart: %1").arg(*error);
    else
        qInfo().noquote() << tr("Rooms are being saved again.");
}

} // namespace lian
