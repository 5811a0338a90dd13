#include "shell/gomoku/GomokuDisplay.h"

#include "shell/Services.h"

namespace lian {

GomokuDisplay::GomokuDisplay(Services &services)
    : m_services(services)
    , m_view(new GomokuView(m_model))
{
}

void GomokuDisplay::show(const gomoku::GameState &state, bool takesStones, const GomokuMarks &marks)
{
    const Preferences &preferences = *m_services.settings;
    m_model.setPosition(state, marks);
    m_view->setAccessibleName(tr("Gomoku board"));
    m_view->setSkin(preferences.boardSkin);
    m_view->setAnimated(preferences.animations);
    m_view->setShowsNumbers(preferences.moveNumbers && marks.line.empty()); // One count at a time.
    m_view->setGhost(takesStones && !state.isOver() ? state.colourToMove() : gomoku::Stone::None);
    m_view->setWinningLine(state.isOver() ? state.outcome()->line : std::vector<Point>());
}

void GomokuDisplay::showPlacement(Point point)
{
    m_view->showPlacement(point);
    m_services.sounds.play(Sound::Stone);
}

void GomokuDisplay::showRefusal(Point point)
{
    m_view->showRefusal(point);
    m_services.sounds.play(Sound::Refusal);
}

} // namespace lian
