#include "ui/link/LinkMessages.h"

#include "text/LinkText.h"
#include "ui/kit/Controls.h"
#include "ui/link/Commands.h"

namespace lian {

using Activity = LocalLink::Activity;

Message LinkMessages::stuck(const QString &title, const QString &text) const
{
    Message message{title, text, Card::Tone::Warning};
    const auto offer = [&](bool isPossible, const Choice &option) {
        if (isPossible)
            message.choices.push_back(option);
    };
    offer(game.canShuffle() && game.activity() != Activity::ToldNoShuffle,
          choice(game.isMarathon() ? tr("Spend a Life to Shuffle") : tr("Shuffle"),
                 &LocalLink::shuffle));
    offer(game.canUndo() && game.isDeadEnd(), choice(tr("Undo"), &LocalLink::undo));
    offer(game.canUndo(), choice(tr("Back to a Winnable Board"), &LocalLink::goBackToWinnable));
    offer(game.canBomb(), choice(tr("Use a Bomb"), &LocalLink::toggleBomb));
    return message;
}

Message LinkMessages::current() const
{
    switch (game.activity()) {
    case Activity::AimingBomb:
        return {tr("Choose a target"), tr("The red tiles will go. Esc cancels."),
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
    case Activity::ToldLifeSpent:
        return own.title.isEmpty()
                   ? Message{tr("A life is spent on a shuffle"),
                             tr("Lives left: %1").arg(game.state().items().shuffles),
                             Card::Tone::Warning}
                   : own;
    case Activity::ToldLost:
        if (game.state().goal().kind != link::Goal::Kind::Clear)
            return stuck(tr("This board cannot be cleared"),
                         tr("The goal may still be within reach."));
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
    return whileChoosing();
}

Message LinkMessages::whileChoosing() const
{
    if (!game.state().hasPairsForGoal(game.state().combo()) && game.canUndo())
        return {tr("Too few pairs are left for the combo"),
                {},
                Card::Tone::Warning,
                {{command::restart.label(), router.runnerOf(command::restart)},
                 choice(tr("Undo"), &LocalLink::undo)}};
    if (game.isDeadEnd())
        return stuck(tr("Dead end"), tr("No two tiles can be linked."));
    if (!own.title.isEmpty())
        return own;
    if (game.isInLesson())
        return lesson();
    Message message{.text = tip()};
    if (game.game().recipe.mode == LinkMode::Trial)
        message.choices = {
            {tr("Back to the Editor"), [&router = router] { router.open(ShowEditor{}); }}};
    return message;
}

Message LinkMessages::lesson() const
{
    const std::array lines{tr("Click two equal tiles to link them."),
                           tr("The path may turn a corner."),
                           tr("It may turn twice, even round the outside, but no more.")};
    const std::size_t turns = findPath(game.state().board(), *game.suggestion())->size() - 2;
    return {.title = lines[game.match().step() == 0 ? 0 : turns], .tone = Card::Tone::Accent};
}

/// Only at the start of a game, after which the board speaks for itself.
QString LinkMessages::tip() const
{
    const int step = game.match().step();
    if (game.game().recipe.level == 1)
        return step <= LocalLink::lessonPairs ? tr("Now clear the rest. Quick pairs build a combo!")
                                              : QString();
    if (const link::Goal goal = game.state().goal();
        step == 0 && goal.kind != link::Goal::Kind::Clear)
        return tr("Your goal: %1")
            .arg(goal.kind == link::Goal::Kind::Combo ? LinkText::task(goal, 0)
                                                      : LinkText::name(goal.kind));
    if (isFirstGame && step < LocalLink::lessonPairs) {
        return tr("Click two equal tiles. They go if a line with at most two turns can join them "
                  "through empty space.");
    }
    if (step == 0 && game.isMarathon())
        return tr("A dead end costs a life. There is no undo.");
    if (step > 0 || game.game().recipe.isGentle)
        return {};
    if (game.par()) {
        return tr("One star for clearing the board, one for using no hint or undo, and one for "
                  "finishing within %1.")
            .arg(clockText(*game.par()));
    }
    return tr("Quick pairs build a combo. Right-click a tile to see its twins.");
}

Choice LinkMessages::choice(const QString &label, void (LocalLink::*slot)()) const
{
    return {label, std::bind_front(slot, &game)};
}

} // namespace lian
