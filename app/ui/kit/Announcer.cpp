#include "ui/kit/Announcer.h"

#include <QAccessibleWidget>
#include <QTimer>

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
#elif defined(Q_OS_WIN)
    // Here Qt passes on no event for a widget that appears, but makes a notification of this.
    QAccessibleValueChangeEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#else
    // A new one each time: a screen reader asks for the text later, when more may have been said.
    auto *announcer = new Announcer(source->window());
    announcer->setAccessibleName(text);
    announcer->show();
    QTimer::singleShot(std::chrono::seconds(10), announcer, &QObject::deleteLater);
#endif
}

} // namespace lian
