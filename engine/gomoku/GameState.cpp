#include "gomoku/GameState.h"

#include "gomoku/Symmetry.h"

namespace lian::gomoku {

GameState::GameState()
    : GameState(Rules())
{
}

GameState::GameState(const Rules &rules)
    : m_rules(rules)
    , m_board(rules.size)
    , m_openingSteps(stepsOf(rules.opening))
{
}

GameState::GameState(const Rules &rules, Start start)
    : GameState(rules)
{
    m_board = std::move(start.board);
    m_firstMover = start.mover;
    for (const Point point : m_board.points()) {
        if (m_board.isFree(point))
            continue;
        if (auto line = winningLine(m_board, m_rules.rule, point); !line.empty()) {
            finish({Ending::Five, seatOf(m_board.at(point)), std::move(line)});
            return;
        }
    }
    if (m_board.count(Stone::None) == 0)
        finish({Ending::FullBoard});
}

Start GameState::start() const
{
    Start first{m_board, m_firstMover};
    for (const Move move : m_moves) {
        if (move)
            first.board.set(*move, Stone::None);
    }
    return first;
}

Task GameState::task() const
{
    if (isInOpening())
        return openingStep().task;
    return isOver() ? Task::None : Task::Play;
}

Seat GameState::seatToAct() const
{
    return seatOf(isInOpening() ? openingStep().actor : colourToMove());
}

bool GameState::areColoursOpen() const
{
    for (const OpeningStep &step : m_openingSteps) {
        if (step.task == Task::Choose || step.isLast)
            return !step.isLast;
    }
    return false;
}

std::optional<Point> GameState::offerLike(Point point) const
{
    const std::vector<Point> twins = twinsOf(m_board, point);
    const auto offer = std::ranges::find_first_of(m_offers, twins);
    return offer == m_offers.end() ? std::nullopt : std::optional(*offer);
}

bool GameState::canPass() const
{
    return task() == Task::Play && m_rules.rule == Rule::Renju
           && std::ssize(m_moves) >= procedureOf(m_rules.opening).stonesBeforePass;
}

std::optional<Task> GameState::alternativeTask() const
{
    return isChoiceDue() && openingStep().alternative > 0 ? std::optional(m_openingSteps[1].task)
                                                          : std::nullopt;
}

Seat GameState::seatOf(Stone colour) const
{
    return colour == Stone::Black ? m_blackSeat : opposite(m_blackSeat);
}

bool GameState::foulsApply() const
{
    return m_rules.rule == Rule::Renju && colourToMove() == Stone::Black && !isOver();
}

std::optional<Foul> GameState::foulAt(Point point) const
{
    return foulsApply() && m_board.isFree(point) ? gomoku::foulAt(m_board, point) : std::nullopt;
}

std::vector<Point> GameState::forbiddenPoints() const
{
    return foulsApply() ? gomoku::forbiddenPoints(m_board) : std::vector<Point>();
}

Result<GameState, Refusal> GameState::after(const Action &action) const
{
    if (isOver())
        return Refusal::GameOver;
    GameState next = *this;
    if (const auto refusal = std::visit([&next](auto what) { return next.apply(what); }, action))
        return *refusal;
    return next;
}

std::optional<Refusal> GameState::refusalOf(Point point) const
{
    if (!m_board.contains(point))
        return Refusal::OffBoard;
    if (!m_board.isFree(point))
        return Refusal::Occupied;
    if (isInOpening() && !openingStep().zone.contains(m_board, point))
        return Refusal::OutsideZone;
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(Place place)
{
    if (task() != Task::Play && task() != Task::LayOut && task() != Task::Pick)
        return Refusal::OtherTask;
    if (const auto refusal = refusalOf(place.point))
        return refusal;
    if (task() == Task::Pick && std::ranges::count(m_offers, place.point) == 0)
        return Refusal::NotOffered;
    m_offers.clear();

    const Seat mover = seatToAct();
    const bool foul = foulAt(place.point).has_value();
    m_board.set(place.point, colourToMove());
    m_moves.emplace_back(place.point);

    if (foul)
        finish({Ending::Foul, opposite(mover)});
    else if (auto line = winningLine(m_board, m_rules.rule, place.point); !line.empty())
        finish({Ending::Five, mover, std::move(line)});
    else if (m_board.count(Stone::None) == 0)
        finish({Ending::FullBoard});
    else if (isInOpening() && ++m_stonesLaidOut == openingStep().count)
        nextOpeningStep();
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(Pass)
{
    if (!canPass())
        return Refusal::PassNotAllowed;
    if (!m_moves.empty() && !m_moves.back())
        finish({Ending::TwoPasses});
    m_moves.emplace_back();
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(ChooseColour choice)
{
    if (!isChoiceDue() || choice.colour == Stone::None)
        return Refusal::OtherTask;
    m_blackSeat = choice.colour == Stone::Black ? seatToAct() : opposite(seatToAct());
    nextOpeningStep(openingStep().alternative);
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(DeferChoice)
{
    if (!alternativeTask())
        return Refusal::OtherTask;
    nextOpeningStep();
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(Declare declare)
{
    if (task() != Task::Declare)
        return Refusal::OtherTask;
    if (declare.count < 1 || declare.count > openingStep().count)
        return Refusal::WrongNumber;
    m_declared = declare.count;
    nextOpeningStep();
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(Offer offer)
{
    if (task() != Task::Offer)
        return Refusal::OtherTask;
    if (const auto refusal = refusalOf(offer.point))
        return refusal;
    if (offerLike(offer.point))
        return Refusal::SymmetricOffer;
    m_offers.push_back(offer.point);
    if (std::ssize(m_offers) == offersDue())
        nextOpeningStep();
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(Resign resign)
{
    finish({Ending::Resignation, opposite(resign.seat)});
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(LoseOnTime loss)
{
    finish({Ending::Time, opposite(loss.seat)});
    return std::nullopt;
}

std::optional<Refusal> GameState::apply(AgreeDraw)
{
    finish({Ending::Agreement});
    return std::nullopt;
}

void GameState::nextOpeningStep(int skipped)
{
    m_openingSteps =
        m_openingSteps.subspan(openingStep().isLast ? m_openingSteps.size() : 1 + skipped);
    m_stonesLaidOut = 0;
}

void GameState::finish(Outcome outcome)
{
    m_outcome = std::move(outcome);
    m_offers.clear();
    m_openingSteps = {};
}

} // namespace lian::gomoku
