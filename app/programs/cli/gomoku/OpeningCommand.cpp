#include "programs/cli/gomoku/OpeningCommand.h"

#include "base/Json.h"
#include "base/Typed.h"
#include "programs/cli/gomoku/GameOptions.h"

namespace lian::cli {

using namespace gomoku;

Subcommand OpeningCommand::command()
{
    return {
        "opening",
        tr("Say who acts next in an opening, with which colour, and what the task is."),
        {{"ACTIONS", tr("Words such as “h8 h9 j10 white g7 n=2 black offer:g6,i7 pick:i7”. - reads "
                        "standard input.")}},
        {{"opening", tr("One of %1.").arg(nameList<Opening>()), "O"}, ruleOption(), sizeOption()},
        run};
}

void OpeningCommand::run(Invocation &call)
{
    if (!call.has("opening"))
        call.rejectUsage(tr("--opening is required. It takes one of %1.").arg(nameList<Opening>()));
    const Opening opening = call.named("opening", Opening::Free);
    const Rules rules{
        call.named("rule", procedureOf(opening).needsRenju ? Rule::Renju : Rule::Freestyle),
        readSize(call), opening};
    if (!rules.isPlayable()) {
        call.rejectUsage(procedureOf(opening).needsRenju
                             ? tr("That opening is for Renju on 15×15.")
                             : tr("That opening needs a board with a centre."));
    }
    const auto text = call.failed()              ? std::nullopt
                      : call.argument(0) == u"-" ? readText(call, "-")
                                                 : call.argument(0);
    if (!text)
        return;
    const auto played = playWords(rules, asTyped(*text).simplified().toStdString());
    if (!played) {
        const BadWord &word = played.error();
        call.rejectInput(tr("Action %1, “%2”, is illegal: %3")
                             .arg(word.number)
                             .arg(QString::fromStdString(word.text).left(60), cause(word)));
        return;
    }

    const GameState &state = played->state;
    constexpr std::array tasks{"place", "choose", "declare", "offer", "pick", "play", "play"};
    call.out() << nameString(state.seatToAct()) << ' '
               << nameString(state.colourOf(state.seatToAct())) << ' '
               << (state.alternativeTask() == Task::Offer
                       ? "choose-or-offer"
                       : tasks[static_cast<std::size_t>(state.task())])
               << '\n';
}

QString OpeningCommand::cause(const BadWord &word)
{
    if (!word.refusal)
        return tr("it is no point of the board, colour, number, offer or pick.");
    switch (*word.refusal) {
    case Refusal::GameOver:
        return tr("the game is over.");
    case Refusal::OffBoard:
    case Refusal::OutsideZone:
        return tr("the stone is outside its zone.");
    case Refusal::Occupied:
        return tr("the point is occupied.");
    case Refusal::PassNotAllowed:
        return tr("nobody may pass here.");
    case Refusal::WrongNumber:
        return tr("that number of fifth moves is not allowed.");
    case Refusal::SymmetricOffer:
        return tr("two of the offers are the same, or symmetric.");
    case Refusal::NotOffered:
        return tr("that point was not offered.");
    case Refusal::OtherTask:
        break;
    }
    return tr("the opening asks for something else here.");
}

} // namespace lian::cli
