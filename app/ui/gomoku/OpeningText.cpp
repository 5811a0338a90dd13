#include "ui/gomoku/OpeningText.h"

#include "gomoku/NamedOpenings.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"

using namespace lian::gomoku;

namespace lian {

QString OpeningText::name(Opening opening)
{
    const std::array<QString, namesOf(Opening{}).size()> names{
        tr("Free"), tr("Swap"),      tr("Swap2"),     tr("Pro"),         tr("Long Pro"),
        tr("RIF"),  tr("Yamaguchi"), tr("Soosyrv-8"), tr("Taraguchi-10")};
    return names[static_cast<std::size_t>(opening)];
}

QString OpeningText::explain(Opening opening)
{
    const std::array<QString, namesOf(Opening{}).size()> lines{
        tr("Black simply begins, which is an advantage."),
        tr("One player places a stone, and the other chooses a colour."),
        tr("One player places three stones. The other chooses a colour, or adds two."),
        tr("Black’s second stone goes outside the central 5×5."),
        tr("Black’s second stone goes outside the central 7×7."),
        tr("Renju. After three stones White may swap, and Black offers two fifth moves."),
        tr("Renju. As RIF, but Black declares how many fifth moves there will be."),
        tr("Renju. Each side may swap once, and there are up to eight fifth moves."),
        tr("Renju. A swap is possible after each of five stones, or Black offers ten fifth "
           "moves.")};
    return lines[static_cast<std::size_t>(opening)];
}

QString OpeningText::nameOf(const GameState &state)
{
    const std::optional<int> index = namedOpening(state.moves(), state.rules().size);
    if (!index || state.start() != Start{Board(state.rules().size)})
        return {};
    const std::array names{tr("Kansei"),   tr("Keigetsu"),  tr("Sosei"),    tr("Kagetsu"),
                           tr("Zangetsu"), tr("Ugetsu"),    tr("Kinsei"),   tr("Shogetsu"),
                           tr("Kyugetsu"), tr("Shingetsu"), tr("Zuisei"),   tr("Sangetsu"),
                           tr("Yusei"),    tr("Chosei"),    tr("Kyogetsu"), tr("Kosei"),
                           tr("Suigetsu"), tr("Ryusei"),    tr("Ungetsu"),  tr("Hogetsu"),
                           tr("Rangetsu"), tr("Gingetsu"),  tr("Myojo"),    tr("Shagetsu"),
                           tr("Meigetsu"), tr("Suisei")};
    return QStringLiteral("%1 (%2%3)")
        .arg(names[*index], *index < namedOpeningsOfAKind ? "D" : "I")
        .arg(*index % namedOpeningsOfAKind + 1);
}

QString OpeningText::heading(const GameState &state)
{
    const QString who = GomokuText::role(state, state.seatToAct());
    switch (state.task()) {
    case Task::Choose:
        return tr("%1 to choose").arg(who);
    case Task::Declare:
        return tr("%1 to declare").arg(who);
    case Task::Offer:
        return tr("%1 to offer").arg(who);
    case Task::Pick:
        return tr("%1 to pick").arg(who);
    default:
        return tr("%1 to move").arg(who);
    }
}

QString OpeningText::instruction(const GameState &state)
{
    switch (state.task()) {
    case Task::Choose:
        return choiceInstruction(state);
    case Task::Declare:
        return tr(
            "How many fifth moves must Black offer? White keeps the one that is worst for Black, "
            "so more is better for White. Your opponent then chooses a colour.");
    case Task::Offer:
        return tr("Click offer %1 of %2 for Black’s fifth stone. White keeps one, so they should "
                  "all be "
                  "good. No two may be symmetric.")
            .arg(state.offers().size() + 1)
            .arg(state.offersDue());
    case Task::Pick:
        return tr(
            "Click the lettered point that is worst for Black. Black’s fifth stone goes there, "
            "and then it is your move.");
    default:
        return stoneInstruction(state);
    }
}

QString OpeningText::stoneInstruction(const GameState &state)
{
    const OpeningStep &step = state.openingStep();
    const auto number = state.moves().size() + 1;
    QStringList sentences{(state.colourToMove() == Stone::Black
                               ? tr("Place stone %1, a black one.")
                               : tr("Place stone %1, a white one."))
                              .arg(number)};
    if (step.zone.farthest == 0)
        sentences << tr("It goes in the centre.");
    else if (step.zone.nearest > 0)
        sentences << tr("It goes outside the central %1×%1.").arg(2 * step.zone.nearest - 1);
    else if (step.zone != Zone())
        sentences << tr("It goes in the central %1×%1.").arg(2 * step.zone.farthest + 1);

    const std::span<const OpeningStep> steps = state.openingSteps();
    const auto choice = std::ranges::find(steps, Task::Choose, &OpeningStep::task);
    if (choice != steps.end() && step.zone.farthest > 0) {
        std::size_t stones = state.moves().size() - state.stonesLaidOut();
        for (const OpeningStep &earlier : std::span(steps.begin(), choice))
            stones += earlier.task == Task::LayOut ? earlier.count : 0;
        sentences << tr("After stone %1 your opponent may take either colour, so keep it fair.")
                         .arg(stones);
    }
    return sentences.join(u'\n');
}

QString OpeningText::choiceInstruction(const GameState &state)
{
    QStringList sentences{tr("Keep your colour, or swap.")};
    const std::span<const OpeningStep> steps = state.openingSteps();
    const auto offer = std::ranges::find(steps, Task::Offer, &OpeningStep::task);
    const int offers = offer == steps.end() || state.openingSteps().back().task == Task::Choose
                           ? 0
                           : std::max(offer->count, state.declared());
    if (offers == 0 || state.colourToMove() == Stone::White)
        sentences << tr("%1 places the next stone.").arg(Words::name(state.colourToMove()));
    if (offers > 0)
        sentences << tr("Black will offer %n fifth move(s), and White will pick.", nullptr, offers);
    if (state.alternativeTask() == Task::Offer)
        sentences << tr("Or stay Black for good, and offer %1 fifth moves for White to pick from.")
                         .arg(offer->count);
    else if (state.alternativeTask())
        sentences << tr("Or add two stones, and let your opponent choose.");
    return sentences.join(u'\n');
}

QString OpeningText::lastChoice(const GomokuMatch &match)
{
    const auto &steps = match.steps();
    const Seat own = match.state().seatToAct();
    for (std::size_t index = steps.size() - 1; index > 0; --index) {
        const GameState &before = steps[index - 1].state;
        if (before.seatToAct() == own)
            break;
        if (std::holds_alternative<ChooseColour>(steps[index].action)) {
            const Stone colour = match.state().colourOf(own);
            return (colour == before.colourOf(own)
                        ? tr("Your opponent did not swap: you are still %1.")
                        : tr("Your opponent swapped: you are now %1."))
                .arg(Words::name(colour));
        }
    }
    return {};
}

QString OpeningText::refusal(const GameState &state, Point point)
{
    const auto next = state.after(state.actionAt(point));
    if (next)
        return {};
    switch (next.error()) {
    case Refusal::OutsideZone:
        return tr("The stone must go in the blue zone.");
    case Refusal::NotOffered:
        return tr("Pick one of the lettered points.");
    case Refusal::SymmetricOffer: {
        const Point twin = *state.offerLike(point);
        const QString name =
            letter(std::ranges::find(state.offers(), twin) - state.offers().begin());
        return twin == point ? tr("That is offer %1 already. Undo takes it back.").arg(name)
                             : tr("%1 is the same move as offer %2, by symmetry. Offer another.")
                                   .arg(GomokuText::move(point, state.rules().size), name);
    }
    default:
        return {};
    }
}

QString OpeningText::summary(const Rules &rules, const OpeningLog &log)
{
    QStringList parts;
    GameState state({rules.rule, rules.size, log.opening});
    for (const Action &action : log.actions) {
        const auto *choice = std::get_if<ChooseColour>(&action);
        if (choice && choice->colour != state.openingStep().actor) {
            parts << (state.seatToAct() == Seat::First
                          ? tr("The first player swapped after stone %1.")
                          : tr("The second player swapped after stone %1."))
                         .arg(state.moves().size());
        } else if (const auto *declared = std::get_if<Declare>(&action)) {
            parts << tr("Fifth moves declared: %1.").arg(declared->count);
        } else if (const auto *pick = std::get_if<Place>(&action);
                   pick && state.offers().size() > 1) {
            std::vector<Point> others(state.offers().begin(), state.offers().end());
            std::erase(others, pick->point);
            parts << tr("Not picked: %1.").arg(GomokuText::line(others, rules.size));
        }
        state = *state.after(action);
    }
    return parts.join(u' ');
}

} // namespace lian
