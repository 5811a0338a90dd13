#pragma once

#include <QWidget>

namespace lian {

/// The rounded surface that panels are made of.
class Card : public QWidget
{
    Q_OBJECT

public:
    enum class Tone { Plain, Accent, Warning };

    using QWidget::QWidget;

    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};

} // namespace lian
