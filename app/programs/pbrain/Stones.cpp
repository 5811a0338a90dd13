#include "programs/pbrain/Stones.h"

#include "gomocup/Protocol.h"

namespace lian::pbrain {

using namespace gomoku;

Result<Point, QString> parseFreePoint(const QString &text, const Board &board)
{
    const auto point = gomocup::parsePoint(text);
    if (!point)
        return QStringLiteral("expected a point such as 7,7");
    if (!board.contains(*point))
        return QString(gomocup::formatPoint(*point) + " is off the board");
    if (!board.isFree(*point))
        return QString(gomocup::formatPoint(*point) + " is occupied");
    return *point;
}

Result<search::Setup, QString> parseBoard(const QStringList &lines, int size, Rule rule)
{
    QList<bool> isOwn;
    for (const QString &line : lines) {
        const auto numbers = gomocup::parseNumbers(line, 3);
        if (!numbers || (numbers->last() != 1 && numbers->last() != 2))
            return QStringLiteral("expected a stone such as 7,7,1 or 7,7,2");
        isOwn.append(numbers->last() == 1);
    }

    // The counts tell the colours in whatever order the stones come. Failing that, Black began.
    const qsizetype lead = isOwn.count(false) - isOwn.count(true);
    const bool black = lead == 0 || (lead != 1 && isOwn.first());
    search::Setup setup(Board(size), black ? Stone::Black : Stone::White, rule);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString text = lines[i].section(u',', 0, 1);
        if (gomocup::parsePoint(text) == gomocup::passPoint)
            continue;
        const auto point = parseFreePoint(text, setup.board);
        if (!point)
            return point.error();
        setup.board.set(*point, isOwn[i] ? setup.mover : opposite(setup.mover));
    }
    return setup;
}

Result<GameState, QString> parseSwap2(const QStringList &lines, int size, Rule rule)
{
    if (!QList<qsizetype>{0, 3, 5}.contains(lines.size()))
        return QStringLiteral("SWAP2BOARD takes 0, 3 or 5 stones");
    GameState state({rule, size, Opening::Swap2});
    for (const QString &line : lines) {
        const auto point = parseFreePoint(line, state.board());
        if (!point)
            return point.error();
        if (state.alternativeTask())
            state = *state.after(DeferChoice{});
        state = *state.after(Place{*point});
    }
    return state;
}

} // namespace lian::pbrain
