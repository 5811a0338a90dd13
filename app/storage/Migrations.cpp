#include "storage/Migrations.h"

#include "link/Bomb.h"
#include "link/Notation.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace lian::migrations {

namespace {

link::LinkBoard boardOfDeal(const QJsonValue &deal)
{
    const auto board = link::parseBoard(deal["board"].toString().toStdString());
    return board ? *board : link::LinkBoard();
}

Point pointAt(const QJsonValue &numbers, int offset)
{
    return {numbers[offset].toInt(), numbers[offset + 1].toInt()};
}

/// Version 1 named only a bomb's target, and its bomb took only the target's kind.
QJsonArray withVictims(const QJsonArray &actions, link::LinkBoard board)
{
    QJsonArray migrated;
    for (QJsonValue action : actions) {
        const QJsonObject fields = action.toObject();
        if (fields.contains("shuffle")) {
            board = boardOfDeal(fields["shuffle"]);
        } else if (fields.contains("match")) {
            const link::Move move{pointAt(fields["match"], 0), pointAt(fields["match"], 2)};
            if (board.hasTileAt(move.first) && board.hasTileAt(move.second)
                && board[move.first] == board[move.second] && move.first != move.second)
                board.remove(move);
        } else if (fields.contains("bomb")) {
            link::Bomb bomb = bombOn(board, pointAt(fields["bomb"], 0));
            std::erase_if(bomb.victims,
                          [&](Point victim) { return board[victim] != board[bomb.target]; });
            QJsonArray victims;
            for (const Point victim : bomb.victims)
                victims.append(QJsonArray{victim.x, victim.y});
            action = QJsonObject{{"bomb", victims}};
            board.remove(bomb.victims);
        }
        migrated.append(action);
    }
    return migrated;
}

} // namespace

QJsonObject savedGomoku(QJsonObject json)
{
    if (json.value("version") != 1)
        return json;
    QJsonObject options = json.value("options").toObject();
    options["strict"] = false;
    json["options"] = options;
    json["coached"] = false;
    return json;
}

QJsonObject savedLink(QJsonObject json)
{
    if (json.value("version") != 1 || !json.value("actions").isArray())
        return json;
    json["actions"] = withVictims(json.value("actions").toArray(), boardOfDeal(json.value("deal")));
    json["gentle"] = false;
    return json;
}

QJsonObject highScores(QJsonObject json)
{
    if (json.value("version") == 1 || json.value("version") == 2) {
        json["puzzleDays"] = QJsonArray();
        json["adaptation"] = QJsonObject{{"strength", 100}, {"games", 0}};
    }
    if (json.value("version") != 1)
        return json;
    // Version 1 had no calendar. Only today's board could be played, so its results name the days.
    QJsonArray days;
    for (const QJsonValue result : json.value("link").toArray()) {
        if (result["mode"] == "daily")
            days.append(result);
    }
    json["days"] = days;
    json["failures"] = QJsonArray();
    return json;
}

QJsonObject puzzleProgress(QJsonObject json)
{
    if (json.value("version") != 1 || !json.value("missedWins").isArray())
        return json;
    // Version 1 kept missed wins in the list of puzzles. Those not yet solved are due at once.
    QJsonArray own;
    QJsonArray repeats;
    for (const QJsonValue puzzle : json.value("missedWins").toArray()) {
        own.append(QJsonObject{{"goal", "win"}, {"puzzle", puzzle}});
        const QByteArray position = puzzle.toString().section(u' ', 0, 4).toUtf8();
        const QString id =
            QCryptographicHash::hash(position, QCryptographicHash::Sha256).first(8).toHex();
        if (!json.value("solved").toArray().contains(id))
            repeats.append(QJsonObject{{"id", id}, {"due", "2000-01-01"}, {"stage", 0}});
    }
    json["own"] = own;
    json["repeats"] = repeats;
    json["lessons"] = QJsonArray();
    json["themes"] = QJsonArray();
    json["rating"] = 600;
    json["rated"] = 0;
    return json;
}

} // namespace lian::migrations
