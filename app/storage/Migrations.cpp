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

/// Version 1 had a host and a guest in place of members, and named the two in its events.
QJsonObject hostedRoom(const QJsonObject &old, const QString &hostsToken)
{
    QJsonObject round = old["round"].toObject();
    QJsonObject terms = round.value("terms").toObject();
    const int number = round.value("number").toInt();
    const bool isHostFirst = (terms.value("first") == "host") == (number % 2 == 0);

    QJsonArray members;
    QJsonArray players;
    for (const int place : {0, 1}) {
        const QJsonValue name = old[place == 0 ? "name" : "opponent"];
        members.append(QJsonObject{{"id", place + 1},
                                   {"name", name},
                                   {"place", place},
                                   {"ready", false},
                                   {"attendance", "excused"},
                                   {"wins", 0}});
        players.insert(isHostFirst ? place : 0, QJsonObject{{"member", place + 1}, {"name", name}});
    }
    QJsonArray events;
    for (const QJsonValue value : old["events"].toArray()) {
        QJsonObject event = value.toObject();
        event["seat"] = (event.take("by") == "host") == isHostFirst ? 0 : 1;
        events.append(event);
    }
    terms["first"] = isHostFirst ? "host" : "guest";
    round["terms"] = terms;
    round["players"] = players;
    terms["first"] = isHostFirst ? "guest" : "host";
    return {
        {"lobby",
         QJsonObject{{"terms", terms}, {"code", old["code"]}, {"owner", 1}, {"members", members}}},
        {"tokens", QJsonArray{hostsToken, old["token"]}},
        {"membersEver", 2},
        {"roundsEver", number + 1},
        {"round", round},
        {"events", old["events"].isArray() ? events : QJsonValue()},
        {"clockMs", old["clockMs"]},
        {"scored", false},
    };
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

QJsonObject savedRoom(QJsonObject json, const QString &newToken)
{
    if (json.value("version") != 1)
        return json;
    const bool isHost = json.value("side") == "host";
    json["hosted"] = isHost ? hostedRoom(json, newToken) : QJsonValue();
    if (isHost)
        json["token"] = newToken;
    json["contest"] = json.value("round")["terms"]["contest"];
    json["opponents"] = json.value("opponent");
    for (const char *key : {"room", "fingerprint", "identity"})
        json[key] = "";
    return json;
}

} // namespace lian::migrations
