#include "programs/cli/study/ReviewCommand.h"

#include "gomoku/Notation.h"
#include "programs/cli/study/RecordCommands.h"
#include "review/Story.h"
#include "text/study/Lessons.h"
#include "text/study/ReviewText.h"

namespace lian::cli {
namespace {

using namespace gomoku;

QString orDash(std::optional<int> number)
{
    return number ? QString::number(*number) : "-";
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
    auto options = RecordCommands::readingOptions();
    options.push_back(
        {"sight", tr("The longest win, in moves, that the player could see. The default is 3."),
         "N"});
    return {"review",
            tr("Judge each move of a game, and say where it was lost."),
            {RecordCommands::fileArgument()},
            options,
            run};
}

void ReviewCommand::run(Invocation &call)
{
    const int sight = call.number("sight", review::beginnersSight, 1, 99);
    const std::vector<Record> games = RecordCommands::readGames(call);
    if (games.empty() || call.failed())
        return;
    const Record &record = games.front();
    review::Review review(record, record.lineEnd());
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
    const std::optional<review::Story> story = storyOf(review, sight);
    call.out() << "turning-point "
               << orDash(story ? std::optional(story->turningPoint() + 1) : std::nullopt) << '\n';
    if (story) {
        call.out().flush();
        call.say(ReviewText::headline(*story) + u'\n' + ReviewText::story(*story, review) + u'\n'
                 + tr("Lesson: %1").arg(Lessons::on(story->lesson).title.text()));
    }
}

} // namespace lian::cli
