#include "ui/kit/TabOrder.h"

#include <QAbstractButton>
#include <QButtonGroup>

namespace lian {

bool isTabStop(const QWidget &widget)
{
    if (!widget.isVisible() || !widget.isEnabled() || widget.focusProxy())
        return false;
    // Of a row of options only the chosen one is, and the arrows lead to the others.
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    if (button && button->group() && button->group()->exclusive()
        && button->group()->checkedButton())
        return button->isChecked();
    return widget.focusPolicy() & Qt::TabFocus;
}

bool focusNextTabStop(QWidget &window, bool isForward)
{
    const auto next = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    QWidget *start = window.focusWidget() ? window.focusWidget() : &window;
    QWidget *widget = start;
    do {
        widget = std::invoke(next, widget);
        if (widget->window() == &window && isTabStop(*widget)) {
            window.setAttribute(Qt::WA_KeyboardFocusChange); // The style then draws the ring.
            widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    } while (widget != start);
    return false;
}

} // namespace lian
