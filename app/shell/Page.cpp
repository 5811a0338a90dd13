#include "shell/Page.h"

#include "shell/Services.h"

#include <QEvent>

namespace lian {

Page::Page(Services &services)
    : m_services(services)
{
    connect(&services.settings, &Settings::changed, this, &Page::refreshIfShown);
    connect(&services.records, &RecordBook::changed, this, &Page::refreshIfShown);
}

void Page::bind(Command command, Binding binding)
{
    binding.isEnabled = [this, isEnabled = std::move(binding.isEnabled)] {
        return takesInput() && (!isEnabled || isEnabled());
    };
    m_bindings[command] = std::move(binding);
}

void Page::refreshIfShown()
{
    if (!isVisible())
        return;
    refresh();
    emit changed();
}

void Page::showEvent(QShowEvent *)
{
    refreshIfShown();
}

void Page::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refreshIfShown();
    QWidget::changeEvent(event);
}

} // namespace lian
