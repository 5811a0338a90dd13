#pragma once

#include "ui/kit/Card.h"

namespace lian {

/// The start of a fingerprint as a row of tiles, for the host and the guest to compare.
class CheckTiles : public Card
{
    Q_OBJECT

public:
    CheckTiles();

    /// An empty one hides the card.
    void setFingerprint(const QByteArray &fingerprint);

private:
    void paintTiles(QPainter &painter, const QRectF &area) const;

    std::vector<int> m_kinds;
};

} // namespace lian
