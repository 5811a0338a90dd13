#pragma once

#include "gomoku/Notation.h"
#include "search/Setup.h"

#include <QFile>

namespace lian::test {

struct RenjuProblem
{
    int line; ///< In the table.
    bool isByFours;
    search::Setup setup;
};

/// Published problems, which are not ours to include. None if their table is not there.
inline std::vector<RenjuProblem> renjuProblems()
{
    using namespace gomoku;
    std::vector<RenjuProblem> problems;
    QFile table(LIAN_RENJU_PROBLEMS);
    if (!table.open(QIODevice::ReadOnly))
        return problems;
    table.readLine();
    for (int line = 2; !table.atEnd(); ++line) {
        // Collection, number, "fours" or another way to win, the winner, moves.
        const QByteArrayList fields = table.readLine().trimmed().split('\t');
        const auto moves = parseMoves(fields.at(4).toStdString(), Board::defaultSize);
        Board board(Board::defaultSize);
        Stone colour = Stone::Black;
        for (const Move move : *moves) {
            if (move)
                board.set(*move, colour);
            colour = opposite(colour);
        }
        problems.push_back({line, fields.at(2) == "fours", {board, colour, Rule::Renju}});
    }
    return problems;
}

} // namespace lian::test
