#include "shell/widgets/Announcer.h"

#include <QAccessibleWidget>

namespace lian {

Announcer::Announcer(QWidget *parent)
    : QWidget(parent)
{
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        auto *announcer = qobject_cast<Announcer *>(object);
        return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
    });
    resize(0, 0);
}

void Announcer::say(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#else
    auto *announcer = source->window()->findChild<Announcer *>({}, Qt::FindDirectChildrenOnly);
    if (!announcer)
        announcer = new Announcer(source->window());
    announcer->hide();
    announcer->setAccessibleName(text);
    announcer->show();
#endif
}

} // namespace lian
