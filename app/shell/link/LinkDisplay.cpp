#include "shell/link/LinkDisplay.h"

#include "shell/Services.h"
#include "shell/widgets/Announcer.h"
#include "views/art/Faces.h"

namespace lian {

LinkDisplay::LinkDisplay(Services &services)
    : m_services(services)
    , m_model([&services](int kind) {
        return faceName(usableTileSet(services.settings->tileSet), kind);
    })
    , m_view(new LinkView(m_model))
{
}

void LinkDisplay::show(const Grid<link::Cell> &cells, link::Edge edge, const LinkMarks &marks)
{
    m_model.setBoard(cells, marks);
    m_view->setAccessibleName(tr("Link board"));
    m_view->setTileSet(m_services.settings->tileSet);
    m_view->setAnimated(m_services.settings->animations);
    m_view->setEdge(edge);
}

void LinkDisplay::showSelection()
{
    m_services.sounds.play(Sound::Select);
    Announcer::say(m_view, tr("Selected."));
}

void LinkDisplay::showRefusal(link::Move move)
{
    m_view->showRefusal(move);
    m_services.sounds.play(Sound::Refusal);
}

void LinkDisplay::showRemoval(const Removal &removal, int pairsLeft)
{
    m_view->showRemoval(removal);
    if (removal.path.empty())
        m_services.sounds.play(Sound::Bomb);
    else
        m_services.sounds.play(Sound::Match, removal.combo);
    Announcer::say(m_view, tr("%n pair(s) left", nullptr, pairsLeft));
}

void LinkDisplay::showShuffle()
{
    m_view->showShuffle();
    m_services.sounds.play(Sound::Item);
    Announcer::say(m_view, tr("Shuffled."));
}

} // namespace lian
