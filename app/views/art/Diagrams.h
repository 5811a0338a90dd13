#pragma once

#include "link/Paths.h"
#include "storage/Appearance.h"

#include <QStringList>

class QPainter;
class QRectF;

// Small scenes from the games, for the start page and the rules. Each fills its rectangle.

namespace lian {

/// With round corners.
void paintSceneryCard(QPainter &painter, const QRectF &rect, Scenery scenery, bool isNight);

/// In `rows`, a small letter is a kind of tile and '.' is nothing. Walls, keys, locks and traits
/// have their signs from the `.link` format.
void paintLinkScene(QPainter &painter, const QRectF &rect, const QStringList &rows,
                    const std::vector<link::Path> &paths, TileSet set, Scenery scenery,
                    bool isNight);

/// In `rows`, 'x' and 'o' are black and white, 'X' and 'O' are winning stones, '!' is a forbidden
/// point and '.' is a free one.
void paintGomokuScene(QPainter &painter, const QRectF &rect, const QStringList &rows,
                      BoardSkin skin);

} // namespace lian
