#include "records/SgfWriter.h"

#include "core/Names.h"
#include "records/SgfPoints.h"

#include <QString>

namespace lian::records {
namespace {

using namespace gomoku;

/// RenLib knows a pass only as "tt".
QByteArray valueOf(Move move, int boardSize)
{
    if (!move)
        return boardSize <= largestBoardWithTtPass ? "[tt]" : "[]";
    return '[' + QByteArray::fromStdString(sgfName(*move)) + ']';
}

std::string_view orElse(std::string_view wording, std::string_view plain)
{
    return wording.empty() ? plain : wording;
}

QByteArray notesOn(const GameTree &tree, NodeId node)
{
    return sgfProperty("C", tree.comment(node)).append(QByteArrayView(tree.properties(node)));
}

char letterOf(Stone colour)
{
    return colour == Stone::Black ? 'B' : 'W';
}

QByteArray rootOf(const Record &record)
{
    const Board &board = record.start.board;
    const Record::Wording &wording = record.wording;
    QByteArray root = ";FF[4]" + sgfProperty("GM", orElse(wording.gameType, "4")) + "CA[UTF-8]";
    root += sgfProperty("AP", orElse(wording.program, "Lian:" LIAN_VERSION));
    root += "SZ[" + QByteArray::number(board.size()) + ']';
    root += sgfProperty("RU", orElse(wording.rule, nameOf(record.rule)));
    root += sgfProperty("PB", record.black) + sgfProperty("PW", record.white);
    root += sgfProperty("EV", record.event) + sgfProperty("DT", record.date);
    root += sgfProperty(
        "RE", orElse(wording.result, record.result ? sgfResult(*record.result).toStdString() : ""));
    if (record.openingMoves > 0)
        root += "OM[" + QByteArray::number(record.openingMoves) + ']';
    if (const auto &[opening, actions] = record.opening; opening != Opening::Free)
        root += sgfProperty("OA", std::string(nameOf(opening)) + ' '
                                      + wordsOf({record.rule, board.size(), opening}, actions));
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (board.count(colour) > 0)
            root += QByteArray("A") + letterOf(colour);
        for (const Point point : board.stones(colour))
            root += valueOf(point, board.size());
    }
    if (record.start != Start{Board(board.size())})
        root += QByteArray("PL[") + letterOf(record.start.mover) + ']';
    return root + notesOn(record.tree, NodeId::Root) + '\n';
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
            out += letterOf(colour) + valueOf(record.move(node), record.boardSize());
            out += notesOn(tree, node);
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

QByteArray sgfProperty(const char *name, std::string_view text)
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

QByteArray sgfResult(gomoku::RecordResult result)
{
    if (result.winner == Stone::None)
        return "0";
    constexpr std::array ways{"+", "+R", "+T"};
    return letterOf(result.winner) + QByteArray(ways[static_cast<std::size_t>(result.by)]);
}

QByteArray writeSgf(std::span<const Record> games)
{
    QByteArray out;
    for (const Record &record : games)
        appendGame(out, record);
    return out;
}

} // namespace lian::records
