#include "ui/gomoku/GomokuDisplay.h"

namespace lian {

void GomokuDisplay::refresh(bool takesStones)
{
    const gomoku::GameState &state = m_model.state();
    m_model.refresh();
    m_view->setAccessibleName(tr("Gomoku board"));
    m_view->setSkin(m_settings->boardSkin);
    m_view->setAnimated(m_settings->animations);
    // Hide the moves' numbers while a line shows its own.
    m_view->setShowsNumbers(
        (m_settings->moveNumbers || state.isInOpening() || m_model.marks().firstNumber > 1)
        && m_model.marks().line.empty());
    m_view->setOutlines(m_model.marks().rows, m_model.marks().area);
    m_view->setGhost(takesStones && !state.isOver() ? state.colourToMove() : gomoku::Stone::None);
    m_view->setWinningLine(state.isOver() ? state.outcome()->line : std::vector<Point>());
}

void GomokuDisplay::showPlacement(Point point)
{
    m_view->showPlacement(point);
    m_sounds.play(Sound::Stone);
}

void GomokuDisplay::showRefusal(Point point)
{
    m_view->showRefusal(point);
    m_sounds.play(Sound::Refusal);
}

} // namespace lian
