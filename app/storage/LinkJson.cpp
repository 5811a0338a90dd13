#include "storage/LinkJson.h"

#include "link/GameState.h"
#include "link/Notation.h"

using namespace lian::link;

namespace lian::linkjson {
namespace {

bool isSolved(const Deal &deal)
{
    GameState state({deal.board}, {}, false, Random(0));
    for (const Move move : deal.solution) {
        auto next = state.afterPair(move, 0);
        if (!next)
            return false;
        state = std::move(next->state);
    }
    return state.isWon();
}

} // namespace

QJsonArray moveJson(Move move)
{
    return {move.first.x, move.first.y, move.second.x, move.second.y};
}

Point readPoint(JsonReader &read, const QJsonValue &json, int offset)
{
    return {read.integer(json[offset], 0, maxSide - 1),
            read.integer(json[offset + 1], 0, maxSide - 1)};
}

Move readMove(JsonReader &read, const QJsonValue &json)
{
    return {readPoint(read, json), readPoint(read, json, 2)};
}

QJsonObject dealJson(const Deal &deal)
{
    QJsonArray solution;
    for (const Move move : deal.solution)
        solution.append(moveJson(move));
    return {{"board", QString::fromStdString(formatBoard(deal.board))}, {"solution", solution}};
}

Deal readDeal(JsonReader &read, const QJsonValue &json)
{
    const auto board = parseBoard(read.string(json["board"]).toStdString());
    if (!read.require(bool(board)))
        return {};
    Deal deal{*board};
    for (const QJsonValue move : read.array(json["solution"]))
        deal.solution.push_back(readMove(read, move));
    return read.require(isSolved(deal)) ? deal : Deal();
}

} // namespace lian::linkjson
