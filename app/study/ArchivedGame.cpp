#include "study/ArchivedGame.h"

#include "records/RecordFile.h"
#include "storage/PlayerJson.h"

namespace lian {

using namespace gomoku;

ArchivedGame ArchivedGame::of(const PerSeat<PlayerSpec> &players, const GameTree &tree, NodeId last,
                              const GameState &state, const QDateTime &finished)
{
    ArchivedGame game{finished, players[state.seatOf(Stone::Black)],
                      players[state.seatOf(Stone::White)], recordOf(tree, last, state)};
    game.record.date = finished.date().toString(Qt::ISODate).toStdString();
    return game;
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
        {"black", playerJson(black)},
        {"white", playerJson(white)},
        {"sgf", QString::fromUtf8(*records::write({&record, 1}, records::Format::Sgf))},
    };
}

std::optional<ArchivedGame> ArchivedGame::fromJson(const QJsonObject &json)
{
    JsonReader read;
    const auto finished = QDateTime::fromString(read.string(json["finished"]), Qt::ISODateWithMs);
    auto set = records::read(read.string(json["sgf"]).toUtf8());
    if (!finished.isValid() || !set || !set->notices.isEmpty())
        return std::nullopt;
    return read.result(ArchivedGame{finished.toLocalTime(), readPlayer(read, json["black"]),
                                    readPlayer(read, json["white"]),
                                    std::move(set->games.front())});
}

} // namespace lian
