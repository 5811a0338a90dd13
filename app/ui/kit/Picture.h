#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace lian {

/// A widget that is nothing but a drawing.
class Picture : public QWidget
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &)>;

    explicit Picture(Paint paint, QWidget *parent = nullptr)
        : QWidget(parent)
        , m_paint(std::move(paint))
    {
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

} // namespace lian
