#include "ui/kit/Controls.h"

#include <QEvent>

namespace lian {
namespace {

class LanguageWatcher : public QObject
{
public:
    LanguageWatcher(QWidget *widget, std::function<void()> onChange)
        : QObject(widget)
        , m_onChange(std::move(onChange))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_onChange();
        return false;
    }

private:
    std::function<void()> m_onChange;
};

} // namespace

QLabel *newLabel(TextStyle style, const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (style == TextStyle::Quiet)
        label->setForegroundRole(QPalette::PlaceholderText);

    QFont font;
    font.setBold(style >= TextStyle::Strong);
    if (style >= TextStyle::Heading)
        font.setPointSizeF(label->fontInfo().pointSizeF() * (style == TextStyle::Title ? 2 : 1.35));
    label->setFont(font);
    return label;
}

QPushButton *newButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(true);
    return button;
}

void translateWith(QWidget *widget, std::function<void()> setTexts)
{
    setTexts();
    new LanguageWatcher(widget, std::move(setTexts));
}

QString clockText(std::chrono::milliseconds time)
{
    const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
    if (seconds < 3600)
        return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
    return QString::asprintf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void showClock(QLabel *label, const QString &text, bool isLow)
{
    label->setText(text);
    if (isLow != (label->foregroundRole() == QPalette::BrightText))
        label->setForegroundRole(isLow ? QPalette::BrightText : QPalette::WindowText);
}

} // namespace lian
