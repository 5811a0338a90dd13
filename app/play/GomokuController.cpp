#include "play/GomokuController.h"

#include "core/Overloaded.h"
#include "gomoku/Notation.h"

using namespace lian::gomoku;

namespace lian {

bool GomokuController::awaitsInput() const
{
    return status() == Status::Playing && players()[state().seatToAct()].isPerson();
}

ArchivedGame GomokuController::archived(const QDateTime &now) const
{
    ArchivedGame game = ArchivedGame::of(players()[state().seatOf(Stone::Black)],
                                         players()[state().seatOf(Stone::White)], record(), now);
    game.isAssisted = isAssisted();
    return game;
}

OpeningLog GomokuController::opening() const
{
    std::vector<Action> actions;
    for (const GomokuMatch::Step &step : std::span(match().steps()).subspan(1))
        actions.push_back(step.action);
    return openingOf(state().rules(), actions);
}

void GomokuController::submit(const Action &action)
{
    if (!awaitsInput())
        return;
    const auto *place = std::get_if<Place>(&action);
    if (const auto foul = place && !punishesFouls() ? state().foulAt(place->point) : std::nullopt)
        emit foulDeclined(place->point, *foul);
    else
        act(action);
}

QString GomokuController::nameOf(const Action &action) const
{
    return std::visit(Overloaded{
                          [this](Place place) {
                              return QString::fromStdString(
                                  formatMove(place.point, state().rules().size));
                          },
                          [](Pass) { return tr("Pass"); },
                          [](ChooseColour) { return tr("Choice"); },
                          [](DeferChoice) { return tr("Choice"); },
                          [](Declare) { return tr("Choice"); },
                          [](Offer) { return tr("Offer"); },
                          [](auto) { return tr("Result"); },
                      },
                      action);
}

} // namespace lian
