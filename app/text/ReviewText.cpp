#include "text/ReviewText.h"

#include "gomoku/Notation.h"

namespace lian {

using namespace review;

QString ReviewText::name(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Best:
        return tr("Best");
    case Verdict::Good:
        return tr("Good");
    case Verdict::Inaccuracy:
        return tr("Inaccuracy");
    case Verdict::Mistake:
        return tr("Mistake");
    case Verdict::Blunder:
        return tr("Blunder");
    case Verdict::MissedWin:
        return tr("Missed win");
    }
    return {};
}

QString ReviewText::reason(const MoveReview &move, int boardSize)
{
    using Kind = Reason::Kind;
    const bool isBlack = move.colour == gomoku::Stone::Black;
    const QString mover = isBlack ? tr("Black") : tr("White");
    const QString other = isBlack ? tr("White") : tr("Black");
    const QString point = QString::fromStdString(gomoku::formatMove(move.reason.point, boardSize));
    const int moves = move.reason.moves;

    switch (move.reason.kind) {
    case Kind::None:
        break;
    case Kind::OpeningStone:
        return tr("This stone was placed before the colours were chosen, so it is not judged.");
    case Kind::AlreadyLost:
        return tr("%1 already had a forced win.").arg(other);
    case Kind::Hopeless:
        return tr("The position was already all but lost.");
    case Kind::Foul:
        return tr("%1 is a forbidden point, so Black loses.").arg(point);
    case Kind::MissedFive:
        return tr("%1 could have made five at %2.").arg(mover, point);
    case Kind::MissedOpenFour:
        return tr("%1 could have won with an open four at %2.").arg(mover, point);
    case Kind::MissedWinByFours:
        return tr("%1 had a win by fours, starting at %2.").arg(mover, point);
    case Kind::MissedWin:
        return tr("%1 had a forced win in %n move(s), starting at %2.", nullptr, moves)
            .arg(mover, point);
    case Kind::SlowerWin:
        return tr("This still wins, but %1 is quicker.").arg(point);
    case Kind::LeavesFour:
        return tr("This leaves %1’s four unblocked: %2 makes five.").arg(other, point);
    case Kind::LeavesOpenThree:
        return tr("This leaves %1’s open three unanswered: %2 makes an open four.")
            .arg(other, point);
    case Kind::AllowsDoubleFour:
        return tr("This lets %1 win with two fours at once, at %2.").arg(other, point);
    case Kind::AllowsFourThree:
        return tr("This lets %1 win with a four and an open three at once, at %2.")
            .arg(other, point);
    case Kind::AllowsDoubleThree:
        return tr("This lets %1 win with two open threes at once, at %2.").arg(other, point);
    case Kind::AllowsWinByFours:
        return tr("This gives %1 a win by fours, starting at %2.").arg(other, point);
    case Kind::AllowsWin:
        return tr("This gives %1 a forced win in %n move(s), starting at %2.", nullptr, moves)
            .arg(other, point);
    case Kind::WastesFour:
        return tr("This spends a four too early and gives %1 another stone. %2 was stronger.")
            .arg(other, point);
    case Kind::WrongBlock:
        return tr("This stops %1’s open three, but %2 is the better place to stop it.")
            .arg(other, point);
    case Kind::CedesPoint:
        return tr("This lets %1 take the key point, %2.").arg(other, point);
    case Kind::FarFromPlay:
        return tr("This is too far from the other stones. %1 was stronger.").arg(point);
    case Kind::MissedAttack:
        return tr("%1 could have attacked at %2, with a threat that must be answered.")
            .arg(mover, point);
    case Kind::Weaker:
        return tr("%1 was stronger: it leaves %2 a winning chance of %3%, against %4% now.")
            .arg(point, mover)
            .arg(qRound(100 * search::winningChance(move.bestScore)))
            .arg(qRound(100 * search::winningChance(move.score)));
    }
    return {};
}

} // namespace lian
