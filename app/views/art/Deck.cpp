#include "views/art/Deck.h"

#include "core/Grid.h"
#include "core/Random.h"
#include "views/art/Canvas.h"
#include "views/art/Faces.h"

#include <map>
#include <mutex>

namespace lian {
namespace {

constexpr std::array<QRgb, 7> tileColours{0xfffaf0, 0xffc9d6, 0xb8e0ff, 0xfff0a0,
                                          0xc4efb4, 0xdcccff, 0xffd0a3};
constexpr int colourCount = tileColours.size();

constexpr int patchesAcross = 6;

/// A picture as a glance takes it in: a few patches of premultiplied colour, clear outside its
/// outline.
using Blur = std::array<QRgb, std::size_t{patchesAcross} * patchesAcross>;

Blur blurOf(TileSet set, int picture)
{
    constexpr int side = 30;
    const auto paint = [&](QPainter &painter) {
        paintFace(painter, {2, 2, side - 4, side - 4}, set, picture);
    };
    const QImage patches =
        paintedImage({side, side}, paint)
            .scaled(patchesAcross, patchesAcross, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Blur blur{};
    for (std::size_t next = 0; const Point p : PointRange(patchesAcross, patchesAcross))
        blur[next++] = patches.pixel(p.x, p.y);
    return blur;
}

const std::vector<Blur> &blursOf(TileSet set)
{
    static std::map<TileSet, std::vector<Blur>> all;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::vector<Blur> &blurs = all[set];
    blurs.reserve(pictureCount(set));
    while (std::ssize(blurs) < pictureCount(set))
        blurs.push_back(blurOf(set, static_cast<int>(blurs.size())));
    return blurs;
}

/// The red, green and blue of each patch, and zeros up to a length that compilers vectorise.
using Glance = std::array<std::uint8_t, 112>;
static_assert(Glance().size() >= 3 * Blur().size());

Glance glanceAt(const Blur &blur, QRgb tile)
{
    Glance glance{};
    std::size_t next = 0;
    for (const QRgb patch : blur) {
        for (const int shift : {16, 8, 0}) {
            const auto channel = [shift](QRgb colour) {
                return static_cast<int>(colour >> shift & 0xff);
            };
            glance[next++] = static_cast<std::uint8_t>(
                channel(patch) + channel(tile) * (255 - qAlpha(patch)) / 255);
        }
    }
    return glance;
}

int gapBetween(const Glance &a, const Glance &b)
{
    int gap = 0;
    for (std::size_t index = 0; index < a.size(); ++index)
        gap += std::abs(a[index] - b[index]);
    return gap;
}

} // namespace

void Deck::prepare(TileSet set)
{
    blursOf(usableTileSet(set));
}

Deck::Deck(TileSet set)
    : m_set(usableTileSet(set))
{
    for (int index = 0; index < link::faceCount; ++index)
        m_faces[index] = {index, index % colourCount};
}

Deck::Deck(TileSet set, std::uint64_t seed)
    : m_set(usableTileSet(set))
{
    struct Candidate
    {
        Face face;
        Glance glance;
        Glance plain; ///< On ivory, so that the picture counts for more than its tile.
        int luck = 0; ///< So that deals differ.
        int room = 1'000'000; ///< The gap to the nearest face that has been chosen.
    };
    constexpr int mostLuck = 300;

    Random random(seed);
    std::vector<Candidate> candidates;
    for (int picture = 0; picture < pictureCount(m_set); ++picture) {
        const Blur &blur = blursOf(m_set)[picture];
        for (int colour = 0; colour < (hasColouredTiles() ? colourCount : 1); ++colour) {
            candidates.push_back({{picture, colour},
                                  glanceAt(blur, tileColours[colour]),
                                  glanceAt(blur, tileColours.front()),
                                  random.below(mostLuck)});
        }
    }

    // Each next face is the one farthest from all before it.
    for (Face &face : m_faces) {
        const Candidate best = std::ranges::max(
            candidates, {}, [](const Candidate &each) { return each.room + each.luck; });
        face = best.face;
        std::erase_if(candidates,
                      [&](const Candidate &each) { return each.face.picture == face.picture; });
        for (Candidate &each : candidates)
            each.room = std::min(each.room, gapBetween(each.glance, best.glance)
                                                + gapBetween(each.plain, best.plain) / 3);
    }
}

QColor Deck::colourOf(int kind) const
{
    return tileColours[hasColouredTiles() ? faceOf(kind).colour : 0];
}

QString Deck::nameOf(int kind) const
{
    const QString name = faceName(m_set, pictureOf(kind));
    return roundOf(kind) > 1 ? name + u' ' + QString::number(roundOf(kind)) : name;
}

} // namespace lian
