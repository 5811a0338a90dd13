#include "ui/network/CheckTiles.h"

#include "ui/kit/Controls.h"
#include "ui/kit/Picture.h"
#include "views/art/TileArt.h"

#include <QBoxLayout>

namespace lian {
namespace {

constexpr int tileCount = 12; ///< 60 bits: an impostor can try billions of certificates a second.
constexpr int faces = 32; ///< A divisor of 256, so that each is as likely as the next.
constexpr int tileWidth = 34;
static_assert(faces <= link::faceCount);

} // namespace

CheckTiles::CheckTiles()
{
    QLabel *caption = newLabel(TextStyle::Quiet);
    caption->setAlignment(Qt::AlignCenter);
    translateWith(this, [=] { caption->setText(tr("These tiles identify the host's computer.")); });
    auto *tiles = new Picture(std::bind_front(&CheckTiles::paintTiles, this));
    tiles->setFixedSize(tileCount * tileWidth, qRound(tileWidth * tileAspect));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tiles, 0, Qt::AlignHCenter);
    layout->addWidget(caption);
}

void CheckTiles::setFingerprint(const QByteArray &fingerprint)
{
    m_kinds.clear();
    QStringList names;
    for (const char byte : fingerprint.left(tileCount))
        names << Deck().nameOf(m_kinds.emplace_back(static_cast<unsigned char>(byte) % faces + 1));
    setAccessibleName(names.join(", "));
    setToolTip(accessibleName());
    setHidden(m_kinds.empty());
    update();
}

/// In the one set that needs no font, and so looks the same on every computer.
void CheckTiles::paintTiles(QPainter &painter, const QRectF &area) const
{
    for (QRectF cell(0, 0, tileWidth, area.height()); const int kind : m_kinds) {
        paintTile(painter, cell, Deck(), kind);
        cell.translate(tileWidth, 0);
    }
}

} // namespace lian
