#include "shell/gomoku/GomokuMessages.h"

#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"

using namespace lian::gomoku;

namespace lian {

Message GomokuMessages::current() const
{
    if (game.status() == Status::Over)
        return result();
    return game.failure().isEmpty() ? turn() : failure();
}

Message GomokuMessages::result() const
{
    const GameState &state = game.state();
    GomokuOptions options = game.options();
    Message message{GomokuText::standing(state),
                    GomokuText::ending(state),
                    Card::Tone::Accent,
                    {{tr("Review"), review}}};
    if (playAgain)
        message.choices.insert(message.choices.begin(), {tr("Play Again"), playAgain});
    if (options.solePerson() && state.outcome()->winner == options.solePerson())
        message.title = tr("You win!");

    const std::optional<Seat> computer = options.computerOpponent();
    if (!computer || !game.isWholeGame())
        return message;
    int &level = options.players[*computer].level;
    if (const std::optional<int> advised = records.advisedLevel(level)) {
        message.text +=
            u'\n'
            + (*advised > level ? tr("You keep winning at this level. Ready for the next?")
                                : tr("This level is a hard one. An easier game may be more fun."));
        level = *advised;
        message.choices.insert(message.choices.begin(), {tr("Play Level %1").arg(level),
                                                         std::bind_front(playWith, options)});
    }
    return message;
}

Message GomokuMessages::failure() const
{
    const PlayerSpec standIn{PlayerKind::Computer, PlayerSpec::maxLevel};
    return {tr("The engine has stopped"),
            game.failure(),
            Card::Tone::Warning,
            {{tr("Try Again"), std::bind_front(&GomokuController::retry, &game)},
             {tr("Let Lian Take Over"),
              std::bind_front(&GomokuController::substitute, &game, standIn)}}};
}

Message GomokuMessages::turn() const
{
    const GameState &state = game.state();
    QStringList lines{GomokuText::voidLine(state)};
    if (!state.moves().empty() && !state.moves().back())
        lines << tr("%1 passed. Another pass is a draw.")
                     .arg(Words::name(opposite(state.colourToMove())));
    lines << prompt();
    lines.removeAll(QString());
    Message message{GomokuText::standing(state), lines.join(u'\n'),
                    declinedFoul ? Card::Tone::Warning : Card::Tone::Plain};

    if (game.awaitsInput() && state.isChoiceDue()) {
        const auto offer = [&](const QString &label, const Action &action) {
            message.choices.push_back(
                {label, std::bind_front(&GomokuController::submit, &game, action)});
        };
        offer(tr("Take Black"), ChooseColour{Stone::Black});
        offer(tr("Take White"), ChooseColour{Stone::White});
        if (state.canDefer())
            offer(tr("Add Two Stones"), DeferChoice{});
        message.tone = Card::Tone::Accent;
        message.areChoicesEqual = true;
    }
    return message;
}

QString GomokuMessages::prompt() const
{
    const GameState &state = game.state();
    if (!game.awaitsInput())
        return game.options().players[state.seatToAct()].kind == PlayerKind::Remote
                   ? tr("Waiting for your opponent…")
                   : tr("Thinking…");
    if (declinedFoul)
        return GomokuText::forbidden(*declinedFoul);
    if (awaitsSecondClick)
        return tr("Click the point again to play it.");
    if (game.isSeekingHint())
        return tr("Looking for a good move…");
    if (game.hint())
        return GomokuText::advice(state, *game.hint());
    if (state.phase() != Phase::Play)
        return GomokuText::instruction(state);
    if (isFirstGame && state.moves().size() < 8) {
        return tr("Click an intersection to place a stone. Get five in a row, across, down or "
                  "diagonally, before your opponent does.");
    }
    return game.options().solePerson() ? tr("It is your turn.") : QString();
}

} // namespace lian
