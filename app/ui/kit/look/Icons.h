#pragma once

#include <QIcon>

#include <functional>
#include <optional>

namespace lian {

enum class Glyph {
    Home,
    New,
    Restart,
    Undo,
    Redo,
    Pause,
    Play,
    Hint,
    Shuffle,
    Bomb,
    Solution,
    Pass,
    Flag,
    Open,
    Save,
    Sound,
    Muted,
    Trophy,
    Lock,
    Tick,
    Cross,
    Query,
    First,
    Back,
    Forward,
    Last,
    Gauge,
    Bolt,
    Chart,
    Pencil,
    Equal,
    Book,
    Heart,
    Shield,
    Mirror,
    Blocks,
    Blindfold,
    Snowflake,
};

/// What a switch shows while it is on.
constexpr Glyph glyphWhenOn(Glyph glyph)
{
    if (glyph == Glyph::Pause)
        return Glyph::Play;
    return glyph == Glyph::Sound ? Glyph::Muted : glyph;
}

/// A line drawing that fills the square.
void paintGlyph(QPainter &painter, const QRectF &square, Glyph glyph, const QColor &colour);

/// Painted when it is shown, so it is sharp at any size and follows the palette.
QIcon glyphIcon(Glyph glyph, std::optional<int> badge = {});

/// An icon that calls `paint(painter, square)` when it is shown.
QIcon paintedIcon(std::function<void(QPainter &, const QRectF &)> paint);

} // namespace lian
