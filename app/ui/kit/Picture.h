#pragma once

#include <QMouseEvent>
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

    /// A shortcut for the mouse. Some button must do the same, for those who have none.
    void setClickHandler(std::function<void()> onClicked)
    {
        m_onClicked = std::move(onClicked);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (m_onClicked && event->button() == Qt::LeftButton && rect().contains(event->pos()))
            m_onClicked();
        else
            QWidget::mouseReleaseEvent(event);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_paint(painter, rect());
    }

private:
    Paint m_paint;
    std::function<void()> m_onClicked;
};

} // namespace lian
