#include "storage/ArchivedGame.h"

#include "records/RecordFile.h"

namespace lian {

using namespace gomoku;

ArchivedGame ArchivedGame::of(const PlayerSpec &black, const PlayerSpec &white, Record record,
                              const QDateTime &finished)
{
    record.black = black.title().toStdString();
    record.white = white.title().toStdString();
    record.date = finished.date().toString(Qt::ISODate).toStdString();
    return {finished, black, white, std::move(record)};
}

std::optional<Stone> ArchivedGame::playerColour() const
{
    if (black.isPerson() == white.isPerson())
        return std::nullopt;
    return black.isPerson() ? Stone::Black : Stone::White;
}

QJsonObject ArchivedGame::toJson() const
{
    return {
        {"finished", finished.toUTC().toString(Qt::ISODateWithMs)},
        {"black", black.toJson()},
        {"white", white.toJson()},
        {"sgf", QString::fromUtf8(*records::write({&record, 1}, records::Format::Sgf))},
        {"assisted", isAssisted},
    };
}

std::optional<ArchivedGame> ArchivedGame::fromJson(const QJsonObject &json)
{
    JsonReader read;
    const auto finished = QDateTime::fromString(read.string(json["finished"]), Qt::ISODateWithMs);
    auto set = records::read(read.string(json["sgf"]).toUtf8());
    if (!finished.isValid() || !set || !set->notices.isEmpty())
        return std::nullopt;
    return read.result(ArchivedGame{finished.toLocalTime(),
                                    PlayerSpec::fromJson(read, json["black"]),
                                    PlayerSpec::fromJson(read, json["white"]),
                                    std::move(set->games.front()), json["assisted"].toBool()});
}

} // namespace lian
