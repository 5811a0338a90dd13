#include "programs/cli/study/ReviewCommand.h"

#include "gomoku/Notation.h"
#include "programs/cli/study/RecordCommands.h"
#include "review/Review.h"
#include "text/ReviewText.h"

namespace lian::cli {
namespace {

using namespace gomoku;

QString orDash(std::optional<int> number, int offset = 0)
{
    return number ? QString::number(*number + offset) : "-";
}

void print(QTextStream &out, int number, const review::MoveReview &move, int size)
{
    const QString reason = ReviewText::reason(move, size);
    out << number << ' ' << nameOf(move.colour).data() << ' ' << formatMove(move.move, size).c_str()
        << ' ' << nameOf(move.verdict).data() << ' '
        << (move.better.empty() ? "-" : formatMove(move.better.front(), size).c_str()) << ' '
        << qRound(100 * move.blackChance()) << '%' << (reason.isEmpty() ? "" : " ") << reason
        << '\n';
}

} // namespace

Subcommand ReviewCommand::command()
{
    return {"review",
            tr("Judge each move of a game, and say where it was lost."),
            {RecordCommands::fileArgument()},
            RecordCommands::readingOptions(),
            run};
}

void ReviewCommand::run(Invocation &call)
{
    const std::vector<Record> games = RecordCommands::readGames(call);
    if (games.empty())
        return;
    const Record &record = games.front();
    review::Review review(record.stateAt(record.lineEnd()), record.openingMoves);
    call.say(tr("Reviewing %n move(s) under the rule “%1”…", nullptr, review.moveCount())
                 .arg(QString::fromUtf8(QByteArrayView(nameOf(record.rule)))));

    search::Engine engine;
    review::Judge judge(engine);
    while (!review.isComplete())
        review.advance(judge);

    for (int move = 0; move < review.moveCount(); ++move)
        print(call.out(), move + 1, *review.at(move), record.boardSize());
    for (const Stone colour : {Stone::Black, Stone::White})
        call.out() << "accuracy " << nameOf(colour).data() << ' ' << orDash(review.accuracy(colour))
                   << '\n';
    call.out() << "turning-point " << orDash(review.turningPoint(), 1) << '\n';
}

} // namespace lian::cli
