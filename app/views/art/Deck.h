#pragma once

#include "link/Cell.h"
#include "storage/Appearance.h"

#include <QColor>

#include <cstdint>

namespace lian {

/// Which picture of a set, on which colour, each kind of tile wears.
class Deck
{
public:
    /// The set's own order, for a level whose author chose the kinds.
    explicit Deck(TileSet set = TileSet::Shapes);
    /// Pictures that are far apart in colour and outline, as this computer draws them. The fewer
    /// kinds a deal has, the farther.
    Deck(TileSet set, std::uint64_t seed);

    /// Draws what the first deck of that set would have to. Any thread may.
    static void prepare(TileSet set);

    /// What is drawn, which is not what was asked for if that needs a font that is missing.
    TileSet set() const { return m_set; }

    // Kinds count from 1, and past link::faceCount the faces come round again.
    int pictureOf(int kind) const { return faceOf(kind).picture; }
    QColor colourOf(int kind) const;
    /// For a screen reader.
    QString nameOf(int kind) const;
    static int roundOf(int kind) { return (kind - 1) / link::faceCount + 1; }

    friend bool operator==(const Deck &, const Deck &) = default;

private:
    struct Face
    {
        int picture = 0;
        int colour = 0;

        friend bool operator==(Face, Face) = default;
    };

    bool hasColouredTiles() const { return m_set != TileSet::Mahjong; }
    Face faceOf(int kind) const { return m_faces[(kind - 1) % link::faceCount]; }

    TileSet m_set;
    std::array<Face, link::faceCount> m_faces;
};

} // namespace lian
