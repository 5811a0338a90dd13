#include "ui/link/LinkDisplay.h"

#include "views/art/Faces.h"

namespace lian {

void LinkDisplay::refresh(link::Edge edge)
{
    m_view->setAccessibleName(tr("Link board"));
    m_view->setTileSet(m_settings->tileSet);
    m_view->setAnimated(m_settings->animations);
    m_view->setEdge(edge);
}

QString LinkDisplay::kindName(int kind) const
{
    return faceName(usableTileSet(m_settings->tileSet), kind);
}

} // namespace lian
