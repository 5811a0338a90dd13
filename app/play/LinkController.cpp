#include "play/LinkController.h"

#include "link/Detour.h"

namespace lian {

bool LinkController::hasWon() const
{
    const std::optional<Seat> winner = outcome() ? outcome()->winner : std::nullopt;
    return winner && !isWatching()
           && (battle() ? battle()->areAllies(*winner, seat()) : winner == seat());
}

link::Cell LinkController::shownCell(Seat owner, Point cell) const
{
    const link::Cell real = match().state(owner).board()[cell];
    if (!battle() || !real.isTile() || !battle()->fighter(owner).affliction)
        return real;
    return real.with(battle()->fighter(owner).suffers(Power::Freeze) ? link::Trait::Ice
                                                                     : link::Trait::FaceDown);
}

std::optional<std::chrono::milliseconds> LinkController::timeLeftOf(Seat owner) const
{
    return battle() ? battle()->barLeft(owner, clock()) : match().timeLeft(clock());
}

void LinkController::activate(Point cell)
{
    const link::LinkBoard &board = state().board();
    if (!takesClicks() || !board.hasTileAt(cell))
        return;
    m_wasRefused = false;
    m_hasMetIce = board[cell].isFrozen();
    if (m_hasMetIce) {
        emit metIce(cell);
        emit changed();
        return;
    }
    const std::optional<Point> first = std::exchange(m_selection, cell);
    if (first == cell) {
        m_selection.reset();
    } else if (!first || !board[*first].matches(board[cell])) {
        emit selected();
    } else if (const link::Move move{*first, cell}; findPath(board, move)) {
        m_selection.reset();
        submit({move, playTime()});
    } else {
        m_wasRefused = true;
        m_detour = findDetour(board, move);
        emit refused(move);
    }
    emit changed();
}

void LinkController::showTwins(Point cell)
{
    if (status() != Status::Playing)
        return;
    const bool wasMarked = std::ranges::count(std::exchange(m_twins, {}), cell) > 0;
    const auto isHidden = [this](Point tile) {
        return tile != m_selection && shownCell(seat(), tile).trait() == link::Trait::FaceDown;
    };
    if (!wasMarked && state().board().hasTileAt(cell) && !isHidden(cell)) {
        m_twins = state().board().twinsOf(cell);
        std::erase_if(m_twins, isHidden);
        m_twins.push_back(cell);
    }
    emit changed();
}

void LinkController::dismiss()
{
    clearMarks();
    emit changed();
}

void LinkController::clearMarks()
{
    m_selection.reset();
    m_twins.clear();
    m_hasMetIce = false;
}

} // namespace lian
