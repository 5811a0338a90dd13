#pragma once

#include "ui/kit/Picture.h"

#include <QPushButton>

namespace lian {

/// A button with a picture, and a quiet line under its text.
class TileButton : public QPushButton
{
    Q_OBJECT

public:
    static constexpr int tileHeight = 58;

    explicit TileButton(Picture::Paint picture);

    /// The text is shown as it is, as it may be a player's name.
    void setTexts(const QString &text, const QString &detail);
    /// Whether either line ends in an ellipsis for want of room.
    bool isCutShort() const;
    QSize sizeHint() const override { return {190, tileHeight}; }
    QSize minimumSizeHint() const override { return {120, tileHeight}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int textWidth() const { return width() - height() - 6; }
    QFont boldFont() const;

    Picture::Paint m_picture;
    QString m_text;
};

} // namespace lian
