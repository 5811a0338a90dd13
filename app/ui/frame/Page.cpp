#include "ui/frame/Page.h"

#include <QEvent>

namespace lian {

Page::Page(Router &router, std::optional<GameKind> game)
    : m_router(router)
    , m_game(game)
{
}

void Page::bind(const Command &command, Binding binding)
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
