#include "play/LinkController.h"

#include "link/Detour.h"

namespace lian {

void LinkController::activate(Point cell)
{
    const link::LinkBoard &board = state().board();
    if (!takesClicks() || !board.hasTileAt(cell))
        return;
    const std::optional<Point> first = std::exchange(m_selection, cell);
    m_wasRefused = false;
    if (first == cell) {
        m_selection.reset();
    } else if (!first || board[*first] != board[cell]) {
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
    if (!wasMarked && state().board().hasTileAt(cell)) {
        m_twins = state().board().twinsOf(cell);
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
}

} // namespace lian
