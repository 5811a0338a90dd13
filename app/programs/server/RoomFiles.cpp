#include "programs/server/RoomFiles.h"

#include "base/SafeWrite.h"
#include "net/protocol/GameJson.h"

#include <QDateTime>
#include <QJsonDocument>

using namespace lian::net;

namespace lian {
namespace {

constexpr qint64 slackBytes = 256 << 10;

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

void RoomFiles::follow(const QString &name, const Room &room)
{
    const RoomState &state = room.state();
    connect(&room, &Room::changed, this,
            [this, name, &state] { append(name, state, headOf(state)); });
    connect(&room, &Room::eventAdded, this,
            [this, name, &state] { append(name, state, eventJson(state.events.back())); });
}

void RoomFiles::append(const QString &name, const RoomState &state, const QJsonObject &record)
{
    Journal &journal = m_journals[name];
    if (!journal.isBehind && journal.bytes < 2 * journal.freshBytes + slackBytes) {
        const QByteArray line = lineOf(record);
        QFile file(pathOf(name));
        if (file.open(QIODevice::Append | QIODevice::Unbuffered) && file.size() == journal.bytes
            && file.write(line) == line.size()) {
            journal.bytes += line.size();
            return;
        }
    }
    rewrite(name, state);
}

void RoomFiles::rewrite(const QString &name, const RoomState &state)
{
    QByteArray bytes = lineOf(headOf(state));
    for (const Event &event : state.events)
        bytes += lineOf(eventJson(event));
    m_folder.mkpath(".");
    const WriteError error = writeSafely(pathOf(name), bytes);
    m_journals[name] = {bytes.size(), bytes.size(), error.has_value()};
    if (std::exchange(m_isFailing, error.has_value()) == error.has_value())
        return;
    if (error)
        qWarning().noquote()
            << tr("Rooms cannot be saved, and would be lost in a restart: %1").arg(*error);
    else
        qInfo().noquote() << tr("Rooms are being saved again.");
}

} // namespace lian
