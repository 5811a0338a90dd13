#include "ui/link/LinkResults.h"

#include "link/Scoring.h"
#include "text/Journey.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkTitles.h"
#include "ui/link/Prizes.h"
#include "views/art/Canvas.h"

namespace lian {

Message LinkResults::card(Message standings) const
{
    if (!game().match().isSolo()) {
        standings.choices = {newBoard(), sameBoard()};
        return standings;
    }
    if (game().isMarathon())
        return game().state().isWon() ? stageCleared() : runEnded();
    return game().state().isWon() && !game().isShowingSolution() ? victory() : defeat();
}

std::vector<Finale::Part> LinkResults::scoreParts() const
{
    const int pairs = game().game().deal.board.tileCount() / 2 - game().state().pairsLeft();
    std::vector<Finale::Part> parts{
        {tr("Earlier boards"), game().game().recipe.run.value_or(link::Marathon()).score},
        {tr("Pairs"), pairs * link::pairPoints},
        {tr("Combos"), game().state().score() - pairs * link::pairPoints},
        {tr("Time bonus"), game().timeBonus()}};
    std::erase_if(parts, [](const Finale::Part &part) { return part.points == 0; });
    return parts;
}

Message LinkResults::stageCleared() const
{
    const link::Marathon next = game().runAfterThisBoard();
    Finale finale{.parts = scoreParts()};
    finale.cheers.push_back(
        {tr("One more life, and one more hint"), [](QPainter &painter, const QRectF &area) {
             paintGlyph(painter, squareAround(area.center(), 28), Glyph::Heart, 0xd42a18);
         }});
    const bool endsLap = next.cleared % link::Marathon::boardsPerLap == 0;
    if (endsLap)
        finale.cheers.push_back({tr("Round again, with less time")});
    const link::Layout board = next.layout();
    return {.title = endsLap ? tr("All eleven boards cleared!")
                             : tr("Board %1 cleared!").arg(next.cleared),
            .text = tr("Next: %1")
                        .arg(Words::joined({LinkText::name(board.shift),
                                            game().game().recipe.isGentle
                                                ? QString()
                                                : clockText(std::chrono::seconds(board.seconds))})),
            .choices = {{tr("Next Board"), dealAnew},
                        {tr("Take a Break"), router.runnerOf(command::home)}},
            .finale = finale};
}

Message LinkResults::runEnded() const
{
    const link::Marathon &run = *game().game().recipe.run;
    Finale finale{.mood = Finale::Mood::Lost,
                  .reached = std::min(run.cleared, link::Marathon::boardsPerLap),
                  .whole = link::Marathon::boardsPerLap,
                  .parts = scoreParts()};
    if (session.gains().isRecord)
        finale.cheers.push_back({tr("Your best score yet!")});
    return {.title = tr("The marathon is over"),
            .text = (game().outcome()->ending == LinkMatch::Ending::Time
                         ? tr("Time is up")
                         : tr("A dead end, and no life left."))
                    + u'\n' + tr("Boards cleared: %1").arg(run.cleared),
            .choices = {{tr("Run Again"), dealAnew},
                        {command::scores.label(), router.runnerOf(command::scores)}},
            .finale = finale};
}

Message LinkResults::victory() const
{
    const LinkRecipe &recipe = game().game().recipe;
    Finale finale{.parts = scoreParts()};

    QStringList lines;
    if (recipe.mode == LinkMode::Journey) {
        finale.stars = game().stars();
        lines = missedStars();
    } else if (game().game().isAssisted) {
        lines << tr("Assisted by a hint or an undo.");
    }
    if (lines.isEmpty() && !recipe.isGentle)
        lines << tr("Cleared in %1").arg(clockText(game().playTime()));

    if (session.gains().isRecord)
        finale.cheers.push_back({tr("Your best score yet!")});
    if (const int days = scores.highScores().dailyStreak(today);
        recipe.mode == LinkMode::Daily && days > 1)
        finale.cheers.push_back({LinkTitles::streak(days)});
    for (const Reward &reward : session.gains().unlocked) {
        finale.cheers.push_back({tr("Unlocked: %1").arg(Prizes::name(reward.prize)),
                                 std::bind_front(Prizes::paint, reward.prize)});
    }
    QString title = game().state().pairsLeft() == 0 ? tr("Board cleared!") : tr("Goal reached!");
    if (recipe.level == Journey::levelCount())
        title = tr("Journey complete!");
    else if (recipe.level > 0 && recipe.level % levelsPerChapter == 0)
        title = tr("Chapter complete!");
    return {.title = title,
            .text = lines.join(u'\n'),
            .choices = waysOnFromVictory(),
            .finale = finale};
}

QStringList LinkResults::missedStars() const
{
    QStringList lines;
    if (game().game().isAssisted)
        lines << tr("One more star: use no hint or undo.");
    if (game().par() && game().playTime() > game().par()) {
        lines << tr("One more star: finish within %1. You took %2.")
                     .arg(clockText(*game().par()), clockText(game().playTime()));
    }
    return lines;
}

std::vector<Choice> LinkResults::waysOnFromVictory() const
{
    const LinkRecipe &recipe = game().game().recipe;
    std::vector<Choice> choices;
    if (recipe.mode == LinkMode::Daily)
        choices.push_back(copyResult);
    else if (recipe.mode != LinkMode::Journey)
        choices = {newBoard(), sameBoard()};
    else if (recipe.level < Journey::levelCount())
        choices.push_back(way(tr("Next Level"), PlayLevel{recipe.level + 1}));

    const std::vector<Reward> &unlocked = session.gains().unlocked;
    if (!unlocked.empty()) {
        const Reward::Prize prize = unlocked.back().prize;
        choices.push_back(
            {Prizes::isInUse(prize, *settings) ? "✓ " + tr("In Use") : tr("Use It Now"),
             [&settings = settings, prize] { Prizes::use(prize, settings); }});
    }
    if (recipe.mode == LinkMode::Journey)
        choices.push_back({tr("Replay Level"), dealAnew});
    addWayBack(choices);
    if (recipe.mode == LinkMode::Daily)
        choices.push_back({command::home.label(), router.runnerOf(command::home)});
    if (recipe.level == Journey::levelCount())
        std::swap(choices.front(), choices.back());
    return choices;
}

Message LinkResults::defeat() const
{
    const LinkRecipe &recipe = game().game().recipe;
    Message message{tr("That is the solution"), tr("No score is kept for it.")};
    message.finale = {Finale::Mood::Lost};
    if (game().outcome()->ending == LinkMatch::Ending::GoalMissed && !game().isShowingSolution()) {
        message.title = tr("Not quite");
        message.text = tr("The board is clear, but the goal was a combo of %1. Spot several pairs "
                          "before you begin.")
                           .arg(game().state().goal().count);
    } else if (const int left = game().state().pairsLeft();
               game().outcome()->ending == LinkMatch::Ending::Time) {
        const int pairs = game().game().deal.board.tileCount() / 2;
        message.title = left <= pairs / 5 ? tr("So close!") : tr("Time is up");
        message.text = left <= pairs / 5 ? tr("Time ran out with %n pair(s) to go.", nullptr, left)
                                         : tr("%n pair(s) left", nullptr, left);
        message.finale->reached = pairs - left;
        message.finale->whole = pairs;
    }

    message.choices.push_back(sameBoard());
    if (recipe.mode != LinkMode::Daily)
        message.choices.push_back(newBoard());
    if (scores.highScores().maySkip(recipe.level) && recipe.level < Journey::levelCount()) {
        message.choices.push_back(
            {tr("Skip Level"), [&scores = scores, &router = router, level = recipe.level] {
                 scores.skipLevel(level);
                 router.open(PlayLevel{level + 1});
             }});
    }
    addWayBack(message.choices);
    return message;
}

Choice LinkResults::sameBoard() const
{
    return {tr("This Board Again"), std::bind_front(&LocalLink::restart, &session.controller())};
}

void LinkResults::addWayBack(std::vector<Choice> &choices) const
{
    const LinkMode mode = game().game().recipe.mode;
    if (mode == LinkMode::Journey)
        choices.push_back(way(tr("Level Map"), ShowJourney{}));
    else if (mode == LinkMode::Daily)
        choices.push_back(way(tr("Calendar"), ShowCalendar{}));
    else if (mode == LinkMode::Trial)
        choices.push_back(way(tr("Back to the Editor"), ShowEditor{}));
}

} // namespace lian
