#include "ui/link/LinkMessages.h"

#include "link/Scoring.h"
#include "text/Journey.h"
#include "ui/kit/Controls.h"
#include "ui/link/Commands.h"

namespace lian {

using Activity = LocalLink::Activity;

Message LinkMessages::current() const
{
    if (!game.hasGame())
        return {.text = tr("Dealing…")};
    return game.status() == Status::Over ? result() : duringPlay();
}

Message LinkMessages::result() const
{
    const LinkRecipe &recipe = game.game().recipe;
    const bool isEarned = game.state().isWon() && !game.isShowingSolution();
    Message message;
    if (isEarned) {
        message = victory();
    } else {
        message = game.state().isWon()
                      ? Message{tr("That is the solution"), tr("No score is kept for it."),
                                Card::Tone::Accent}
                      : Message{tr("Time is up"),
                                tr("%n pair(s) left", nullptr, game.state().pairsLeft()),
                                Card::Tone::Warning};
        message.choices.push_back(choice(tr("Try This Board Again"), &LocalLink::restart));
    }

    if (isEarned && recipe.mode == LinkMode::Journey && recipe.level < Journey::levelCount())
        message.choices.push_back(way(tr("Next Level"), PlayLevel{recipe.level + 1}));
    if (recipe.mode != LinkMode::Daily || isEarned)
        message.choices.push_back({tr("Play Again"), playAgain});
    if (recipe.mode == LinkMode::Journey)
        message.choices.push_back(way(tr("Level Map"), ShowJourney{}));
    if (recipe.mode == LinkMode::Trial)
        message.choices.push_back(way(tr("Back to the Editor"), ShowEditor{}));
    return message;
}

Message LinkMessages::victory() const
{
    const LinkGame &played = game.game();
    QStringList lines{tr("%1 points in %2").arg(game.score()).arg(clockText(game.playTime()))};
    if (game.timeBonus() > 0)
        lines << tr("Time bonus: %1").arg(game.timeBonus());
    const std::vector<LinkResult> ranking = scores.linkResults.value(played.recipe.rankingKey());
    const auto best = std::ranges::find(ranking, false, &LinkResult::isAssisted);
    if (played.isAssisted)
        lines << tr("Assisted by a hint or an undo.");
    else if (best != ranking.end() && best->time == game.playTime() && best->score == game.score())
        lines << tr("Your best score yet!");

    Message message{tr("Board cleared!"), lines.join(u'\n'), Card::Tone::Accent};
    if (played.recipe.mode == LinkMode::Journey)
        message.stars = game.stars();
    return message;
}

Message LinkMessages::stuck(const QString &title, const QString &text) const
{
    Message message{title, text, Card::Tone::Warning};
    const auto offer = [&](bool isPossible, const Choice &option) {
        if (isPossible && message.choices.size() < Message::maxChoices)
            message.choices.push_back(option);
    };
    offer(game.canShuffle() && game.activity() != Activity::ToldNoShuffle,
          choice(tr("Shuffle"), &LocalLink::shuffle));
    offer(game.canUndo() && game.isDeadEnd(), choice(tr("Undo"), &LocalLink::undo));
    offer(game.canUndo(), choice(tr("Back to a Winnable Board"), &LocalLink::goBackToWinnable));
    offer(game.canBomb(), choice(tr("Use a Bomb"), &LocalLink::toggleBomb));
    return message;
}

Message LinkMessages::duringPlay() const
{
    switch (game.activity()) {
    case Activity::AimingBomb:
        return {tr("Choose a target"),
                tr("The bomb removes every tile like it within two cells. Esc cancels."),
                Card::Tone::Accent};
    case Activity::Shuffling:
        return {.text = tr("Shuffling…")};
    case Activity::SeekingHint:
    case Activity::SeekingSolution:
    case Activity::SeekingWayBack:
        return {.text = tr("Working it out…")};
    case Activity::ShowingHint: {
        const auto [a, b] = *game.hint();
        return {tr("Hint"),
                tr("Link the marked tiles, at row %1, column %2 and row %3, column %4. The board "
                   "can still be cleared after that.")
                    .arg(a.y + 1)
                    .arg(a.x + 1)
                    .arg(b.y + 1)
                    .arg(b.x + 1),
                Card::Tone::Accent};
    }
    case Activity::ShowingSolution:
        return {tr("Showing the solution"),
                {},
                Card::Tone::Accent,
                {choice(tr("Stop and Play On"), &LocalLink::toggleSolution)}};
    case Activity::ToldLost:
        return stuck(tr("This board is lost"),
                     tr("Some pairs can be linked, but no order clears it."));
    case Activity::ToldUnsure:
        return {tr("Too hard to tell"),
                tr("Lian could not work out in time whether this board can be cleared. No hint "
                   "was spent.")};
    case Activity::ToldNoShuffle:
        return stuck(tr("No shuffle helps"), tr("The walls leave no way to clear these tiles."));
    case Activity::Choosing:
        break;
    }
    if (game.isDeadEnd())
        return stuck(tr("Dead end"), tr("No two tiles can be linked."));
    if (game.wasRefused())
        return refusal;
    Message message{.text = tip()};
    if (game.game().recipe.mode == LinkMode::Trial)
        message.choices = {way(tr("Back to the Editor"), ShowEditor{})};
    return message;
}

QString LinkMessages::tip() const
{
    const LinkRecipe &recipe = game.game().recipe;
    if (isFirstGame && game.state().score() < 10 * link::pairPoints) {
        return tr("Click two equal tiles. They go if a line with at most two turns can join them "
                  "through empty space.");
    }
    if (recipe.mode == LinkMode::Journey) {
        return tr("One star for clearing the board, one for using no hint or undo, and one for "
                  "finishing within %1.")
            .arg(clockText(std::chrono::seconds(link::parSeconds(recipe.layout))));
    }
    return tr("Quick pairs build a combo. Right-click a tile to see its twins.");
}

Choice LinkMessages::choice(const QString &label, void (LocalLink::*slot)()) const
{
    return {label, std::bind_front(slot, &game)};
}

} // namespace lian
