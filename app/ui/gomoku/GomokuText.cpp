#include "ui/gomoku/GomokuText.h"

#include "core/Overloaded.h"
#include "gomoku/Notation.h"
#include "text/study/ReviewText.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/OpeningText.h"

using namespace lian::gomoku;

namespace lian {

QString GomokuText::rules(const Rules &rules)
{
    return Words::joined(
        {Words::name(rules.rule), QStringLiteral("%1×%1").arg(rules.size),
         rules.opening == Opening::Free ? QString() : OpeningText::name(rules.opening)});
}

QString GomokuText::move(Move move, int boardSize)
{
    return move ? QString::fromStdString(formatMove(move, boardSize)) : tr("pass");
}

QString GomokuText::line(std::span<const Point> points, int boardSize)
{
    return QString::fromStdString(
        formatMoves(std::vector<Move>(points.begin(), points.end()), boardSize, " "));
}

QString GomokuText::role(const GameState &state, Seat seat)
{
    if (!state.areColoursOpen())
        return Words::name(state.colourOf(seat));
    return seat == Seat::First ? tr("First player") : tr("Second player");
}

QString GomokuText::standing(const GameState &state)
{
    if (state.isInOpening())
        return OpeningText::heading(state);
    if (!state.isOver())
        return tr("%1 to move").arg(role(state, state.seatToAct()));
    const std::optional<Seat> winner = state.outcome()->winner;
    return winner ? tr("%1 wins").arg(role(state, *winner)) : tr("Draw");
}

QString GomokuText::ending(const GameState &state)
{
    const Outcome &outcome = *state.outcome();
    const Seat winner = outcome.winner.value_or(Seat::First);
    switch (outcome.ending) {
    case Ending::Five:
        return tr("%1 made five in a row.").arg(role(state, winner));
    case Ending::Foul:
        return tr("Black played on a forbidden point.");
    case Ending::Resignation:
        return tr("%1 resigned.").arg(role(state, opposite(winner)));
    case Ending::Time:
        return tr("%1 ran out of time.").arg(role(state, opposite(winner)));
    case Ending::FullBoard:
        return tr("The board is full.");
    case Ending::Agreement:
        return tr("The players agreed to a draw.");
    case Ending::TwoPasses:
        break;
    }
    return tr("Both sides passed.");
}

QString GomokuText::report(const GameState &state, Seat seat, const Action &action)
{
    return std::visit(
        Overloaded{
            [&](Place place) {
                return QString(Words::name(state.board().at(place.point)) + u' '
                               + move(place.point, state.rules().size));
            },
            [&](Pass) { return tr("%1 passed.").arg(role(state, seat)); },
            [&](ChooseColour choice) {
                return (seat == Seat::First ? tr("The first player took %1.")
                                            : tr("The second player took %1."))
                    .arg(Words::name(choice.colour));
            },
            [&](DeferChoice) {
                return state.task() == Task::Offer ? tr("Black will offer fifth moves.")
                                                   : tr("The second player adds two stones.");
            },
            [](Declare declare) { return tr("Fifth moves declared: %1.").arg(declare.count); },
            [&](Offer offer) {
                return tr("Black offers %1.").arg(move(offer.point, state.rules().size));
            },
            [&](auto) { return ending(state); },
        },
        action);
}

QString GomokuText::advice(const GameState &state, const Action &hint)
{
    return std::visit(
        Overloaded{
            [&](Place place) {
                return tr("Hint: play %1.").arg(move(place.point, state.rules().size));
            },
            [](ChooseColour choice) {
                return tr("Hint: take %1.").arg(Words::name(choice.colour));
            },
            [&](DeferChoice) {
                return state.alternativeTask() == Task::Offer ? tr("Hint: offer fifth moves.")
                                                              : tr("Hint: add two stones.");
            },
            [](Declare declare) { return tr("Hint: declare %1.").arg(declare.count); },
            [&](Offer offer) {
                return tr("Hint: offer %1.").arg(move(offer.point, state.rules().size));
            },
            [](auto) { return tr("Hint: pass."); },
        },
        hint);
}

QString GomokuText::verdict(const review::MoveReview &move)
{
    return move.isMoot() ? QString() : ReviewText::name(move.verdict);
}

QString GomokuText::forbidden(Foul foul)
{
    switch (foul) {
    case Foul::Overline:
        return tr("Black may not play there: it makes an overline, six or more in a row.");
    case Foul::DoubleFour:
        return tr("Black may not play there: it makes two fours at once.");
    case Foul::DoubleThree:
        break;
    }
    return tr("Black may not play there: it makes two open threes at once.");
}

QString GomokuText::voidLine(const GameState &state)
{
    // Look at two moves, or the computer's reply would hide the explanation at once.
    for (const Move move : state.moves().last(std::min<std::size_t>(state.moves().size(), 2))) {
        const auto flaw =
            move ? gomoku::voidLine(state.board(), state.rules().rule, *move) : std::nullopt;
        if (!flaw)
            continue;
        return (flaw == VoidLine::TooLong
                    ? tr("%1's line is longer than five. Under this rule only exactly five win.")
                    : tr("%1's five is blocked at both ends, so it does not win in Caro."))
            .arg(Words::name(state.board().at(*move)));
    }
    return {};
}

} // namespace lian
