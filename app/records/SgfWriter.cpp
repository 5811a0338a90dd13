#include "records/SgfWriter.h"

#include "core/Names.h"

#include <QString>

namespace lian::records {
namespace {

using namespace gomoku;

QByteArray valueOf(Move move)
{
    if (!move)
        return "[]";
    return QByteArray("[") + static_cast<char>('a' + move->x) + static_cast<char>('a' + move->y)
           + ']';
}

char letterOf(Stone colour)
{
    return colour == Stone::Black ? 'B' : 'W';
}

QByteArray textProperty(const char *name, std::string_view text)
{
    if (text.empty())
        return {};
    // A fold reads as nothing. It keeps blank text from reading as none, and marks an escaped
    // carriage return as a character.
    constexpr QByteArrayView fold("\\\n");
    QByteArray property = QByteArray(name) + '[';
    if (QString::fromUtf8(QByteArrayView(text)).trimmed().isEmpty())
        property += fold;
    for (const char c : text) {
        if (c == '\\' || c == ']' || c == '\b' || c == '\r')
            property += '\\';
        property += c;
        if (c == '\r')
            property += fold;
    }
    return property + ']';
}

QByteArray resultValue(RecordResult result)
{
    if (result.winner == Stone::None)
        return "0";
    constexpr std::array ways{"+", "+R", "+T"};
    return letterOf(result.winner) + QByteArray(ways[static_cast<std::size_t>(result.by)]);
}

QByteArray rootOf(const Record &record)
{
    const Board &board = record.start.board;
    QByteArray root = ";FF[4]GM[4]CA[UTF-8]AP[Lian:" LIAN_VERSION "]";
    root +=
        "SZ[" + QByteArray::number(board.size()) + ']' + textProperty("RU", nameOf(record.rule));
    root += textProperty("PB", record.black) + textProperty("PW", record.white);
    root += textProperty("EV", record.event) + textProperty("DT", record.date);
    if (record.result)
        root += "RE[" + resultValue(*record.result) + ']';
    if (record.openingMoves > 0)
        root += "OM[" + QByteArray::number(record.openingMoves) + ']';
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (board.count(colour) > 0)
            root += QByteArray("A") + letterOf(colour);
        for (const Point point : board.stones(colour))
            root += valueOf(point);
    }
    if (record.start != Start{Board(board.size())})
        root += QByteArray("PL[") + letterOf(record.start.mover) + ']';
    return root + textProperty("C", record.tree.comment(NodeId::Root)) + '\n';
}

void appendGame(QByteArray &out, const Record &record)
{
    const GameTree &tree = record.tree;
    const NodeId end = record.lineEnd();
    const auto isVariation = [&tree, end](NodeId node) {
        const NodeId parent = tree.parent(node);
        return tree.nextSibling(node) || tree.firstChild(parent) != node || parent == end;
    };
    out += '(' + rootOf(record);
    Stone colour = record.start.mover;
    tree.walk(
        [&](NodeId node) {
            if (tree.firstChild(end) == node)
                out += "(;)"; // An empty first variation ends the main line.
            out += isVariation(node) ? "(;" : ";";
            out += letterOf(colour) + valueOf(record.move(node));
            out += textProperty("C", tree.comment(node));
            colour = opposite(colour);
            return true;
        },
        [&](NodeId node) {
            out += isVariation(node) ? ")\n" : "";
            colour = opposite(colour);
        });
    out += ")\n";
}

} // namespace

QByteArray writeSgf(std::span<const Record> games)
{
    QByteArray out;
    for (const Record &record : games)
        appendGame(out, record);
    return out;
}

} // namespace lian::records
