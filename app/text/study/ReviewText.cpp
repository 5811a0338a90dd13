#include "text/study/ReviewText.h"

#include "gomoku/Notation.h"

namespace lian {

using namespace review;
using gomoku::Stone;

namespace {

QString pointText(Point point, int boardSize)
{
    return QString::fromStdString(gomoku::formatMove(point, boardSize));
}

} // namespace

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

QString ReviewText::name(Stone colour)
{
    return colour == Stone::Black ? tr("Black") : tr("White");
}

QString ReviewText::name(Threat threat)
{
    const std::array<QString, namesOf(Threat{}).size()> names{QString(),
                                                              tr("a threat to win by fours"),
                                                              tr("an open three"),
                                                              tr("a four"),
                                                              tr("two open threes"),
                                                              tr("a four and an open three"),
                                                              tr("two fours"),
                                                              tr("an open four"),
                                                              tr("five")};
    return names[static_cast<std::size_t>(threat)];
}

QString ReviewText::name(Theme theme)
{
    const std::array<QString, namesOf(Theme{}).size()> names{tr("Open four"),
                                                             tr("Four-three"),
                                                             tr("Double three"),
                                                             tr("Double four"),
                                                             tr("Win by fours"),
                                                             tr("Win by threats"),
                                                             tr("Quiet threat"),
                                                             tr("Foul trap"),
                                                             tr("Blocking a three"),
                                                             tr("Stopping a double threat"),
                                                             tr("Stopping a win by fours"),
                                                             tr("Defending with a four"),
                                                             tr("Renju"),
                                                             tr("Blocking a four"),
                                                             tr("The initiative"),
                                                             tr("Saving threats"),
                                                             tr("Good shape"),
                                                             tr("Fouls"),
                                                             tr("Five in a row"),
                                                             tr("Open three")};
    return names[static_cast<std::size_t>(theme)];
}

QString ReviewText::explain(Theme theme)
{
    const std::array sentences{
        tr("Four with both ends free can be blocked at only one of them."),
        tr("The four must be blocked, and then the three becomes an open four."),
        tr("One stone cannot block two open threes."),
        tr("One stone cannot block two fours."),
        tr("Each four forces its answer, until one comes with a second threat."),
        tr("Threes and fours leave no time for anything but blocking."),
        tr("The first move makes no three or four, but prepares a win by fours."),
        tr("Black is forced to block on a forbidden point, and may not."),
        tr("Of the ways to block, choose the one that also stops the next threat."),
        tr("Spoil one of the two lines before they meet."),
        tr("Take away a point that the run of fours needs."),
        tr("A four must be answered, so it puts a stone in the way without losing a turn.")};
    const auto index = static_cast<std::size_t>(theme);
    return index < sentences.size() ? sentences[index] : QString();
}

QString ReviewText::name(const Attack &attack, int boardSize)
{
    const QString first = pointText(attack.first.point, boardSize);
    const QString last = pointText(attack.decisive.point, boardSize);
    switch (attack.kind) {
    case Attack::Kind::Five:
    case Attack::Kind::OpenFour:
    case Attack::Kind::DoubleThreat:
        //: %1 is a threat, such as "an open four", and %2 a point.
        return tr("%1 at %2").arg(name(attack.first.threat), first);
    case Attack::Kind::FoulTrap:
        return tr("an attack from %1 that Black cannot block, as %2 is forbidden").arg(first, last);
    case Attack::Kind::Fours:
        return tr("a run of fours from %1, ending in %2 at %3")
            .arg(first, name(attack.decisive.threat), last);
    case Attack::Kind::Threats:
        return tr("a run of threats, from %1 at %2 to %3 at %4")
            .arg(name(attack.first.threat), first, name(attack.decisive.threat), last);
    case Attack::Kind::Unnamed:
        break;
    }
    return attack.decisive.threat == Threat::None
               ? tr("a long attack that starts at %1").arg(first)
               : tr("an attack that starts quietly at %1, and ends in %2 at %3")
                     .arg(first, name(attack.decisive.threat), last);
}

QString ReviewText::allowed(const Attack &attack, Stone winner, int boardSize)
{
    const QString point = pointText(attack.first.point, boardSize);
    if (attack.kind == Attack::Kind::Five)
        return tr("This leaves %1’s four unblocked: %2 makes five.").arg(name(winner), point);
    if (attack.kind == Attack::Kind::OpenFour) {
        return tr("This leaves %1’s open three unanswered: %2 makes an open four.")
            .arg(name(winner), point);
    }
    return tr("This lets %1 win with %2.").arg(name(winner), name(attack, boardSize));
}

QString ReviewText::reason(const MoveReview &move, int boardSize)
{
    using Kind = Reason::Kind;
    const Attack &attack = move.reason.attack;
    switch (move.reason.kind) {
    case Kind::None:
        return {};
    case Kind::OpeningStone:
        return tr("This stone was placed before the colours were chosen, so it is not judged.");
    case Kind::AlreadyLost:
        return tr("%1 already had a forced win.").arg(name(opposite(move.colour)));
    case Kind::Hopeless:
        return tr("The position was already all but lost.");
    case Kind::Foul:
        return tr("%1 is a forbidden point, so Black loses.")
            .arg(pointText(move.reason.point, boardSize));
    case Kind::MissedWin:
        return tr("%1 could have won with %2.").arg(name(move.colour), name(attack, boardSize));
    case Kind::SlowerWin:
        return tr("This still wins, but there was a quicker way: %1.").arg(name(attack, boardSize));
    case Kind::AllowsWin:
        return allowed(attack, opposite(move.colour), boardSize);
    default:
        return lostGround(move, boardSize);
    }
}

QString ReviewText::lostGround(const MoveReview &move, int boardSize)
{
    using Kind = Reason::Kind;
    const QString mover = name(move.colour);
    const QString other = name(opposite(move.colour));
    const QString point = pointText(move.reason.point, boardSize);
    const QString threat = name(move.reason.threat);
    const auto twos = static_cast<int>(move.reason.rows.size());

    switch (move.reason.kind) {
    case Kind::WastesFour:
        return tr("This spends a four too early and gives %1 another stone. %2 was stronger.")
            .arg(other, point);
    case Kind::WastesThree:
        return tr("This spends an open three too early and gives %1 another stone. %2 was "
                  "stronger.")
            .arg(other, point);
    case Kind::WrongBlock:
        return tr("This stops %1’s open three, but %2 is the better place to stop it.")
            .arg(other, point);
    case Kind::WrongDefence:
        return tr("This stops %1’s win by fours, but %2 is the better place to stop it.")
            .arg(other, point);
    case Kind::FarFromPlay:
        return tr("This is too far from the other stones. %1 was stronger.").arg(point);
    case Kind::MissedAttack:
        return tr("%1 could have taken the initiative with %2 at %3.").arg(mover, threat, point);
    case Kind::CedesInitiative:
        return tr("This lets %1 take the initiative with %2 at %3.").arg(other, threat, point);
    case Kind::MissedBlock:
        return tr("%1 was stronger: it takes the point where %2 can make %3.")
            .arg(point, other, threat);
    case Kind::MissedShape:
        return tr("%1 was stronger: it makes %n open two(s) to attack from.", nullptr, twos)
            .arg(point);
    case Kind::CedesShape:
        return tr("%1 was stronger: it takes the point where %2 can make %n open two(s).", nullptr,
                  twos)
            .arg(point, other);
    case Kind::CedesPoint:
        return tr("This lets %1 take the key point, %2.").arg(other, point);
    default:
        return tr("%1 was stronger: it leaves %2 a winning chance of %3%, against %4% now.")
            .arg(point, mover)
            .arg(qRound(100 * search::winningChance(move.bestScore)))
            .arg(qRound(100 * search::winningChance(move.score)));
    }
}

QString ReviewText::headline(const Story &story)
{
    return story.turningPoint() == story.move
               ? tr("Where %1 went wrong: move %2").arg(name(story.loser)).arg(story.move + 1)
               : tr("Where %1 went wrong").arg(name(story.loser));
}

QString ReviewText::defence(const Story &story, int boardSize)
{
    const Story::Defence &last = *story.defence;
    const QString point = pointText(last.point, boardSize);
    if (last.move != story.move) {
        return (last.isOtherEnd ? tr("The time to defend was move %2: %1 was the better end to "
                                     "block the open three.")
                                : tr("The time to defend was move %2: %1 was the better defence."))
            .arg(point)
            .arg(last.move + 1);
    }
    return (last.holds ? tr("Playing %1 instead would have stopped it.")
                       : tr("Playing %1 instead would have stopped it, though the game was already "
                            "hard to save."))
        .arg(point);
}

QString ReviewText::story(const Story &story, const Review &review)
{
    const int size = review.positionBefore(0).rules().size;
    const Stone winner = opposite(story.loser);
    QStringList sentences;
    if (!story.threat) {
        sentences << reason(*review.at(story.move), size);
    } else if (story.turningPoint() == story.move) {
        sentences << allowed(*story.threat, winner, size);
    } else {
        sentences << tr("By move %1, shown here, nothing stops %2 from winning with %3.")
                         .arg(story.move + 1)
                         .arg(name(winner), name(*story.threat, size));
    }
    if (story.defence)
        sentences << defence(story, size);
    if (story.missedWin && story.missedWin != story.turningPoint()) {
        sentences << tr("At move %1, %2 could have won with %3.")
                         .arg(*story.missedWin + 1)
                         .arg(name(story.loser),
                              name(review.at(*story.missedWin)->reason.attack, size));
    }
    return sentences.join(u'\n');
}

QString ReviewText::step(const LineWalk &walk)
{
    const LineWalk::Step &last = walk.step();
    const int size = walk.start().board.size();
    const QString colour = name(last.colour);
    const QString point = pointText(last.point, size);
    if (last.forbiddenBlock)
        return tr("Black cannot block: %1 is forbidden.")
            .arg(pointText(*last.forbiddenBlock, size));
    if (last.threat == Threat::None)
        return (last.blocks ? tr("%1 blocks at %2.") : tr("%1 plays %2.")).arg(colour, point);
    return (last.blocks && last.threat != Threat::Five ? tr("%1 blocks at %2, and makes %3.")
                                                       : tr("%1 plays %2, and makes %3."))
        .arg(colour, point, name(last.threat));
}

QString ReviewText::hint(Idea idea)
{
    const std::array sentences{
        tr("You can make five."),
        tr("Your opponent has a four. Block it."),
        tr("Your opponent has two ways to make five. Take a move back, and stop it sooner."),
        tr("Turn a three into a four with both ends free."),
        tr("Find a point that makes two threats at once."),
        tr("Make one four after another, until one comes with a second threat."),
        tr("You are in danger. Start with a four, which must be answered."),
        tr("Your opponent has an open three. Block it where that helps you most."),
        tr("Your opponent is preparing to win. Get in the way."),
        tr("Make a four, to add a stone with gain of time."),
        tr("Make an open three that leads to more threats."),
        tr("Make a quiet move that prepares a win by fours."),
        tr("Take a point where your opponent could make a threat."),
        tr("Build up: play where several of your lines meet.")};
    return sentences[static_cast<std::size_t>(idea)];
}

} // namespace lian
