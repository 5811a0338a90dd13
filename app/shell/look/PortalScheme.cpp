#include "shell/look/PortalScheme.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace lian {
namespace {

constexpr auto service = "org.freedesktop.portal.Desktop";
constexpr auto path = "/org/freedesktop/portal/desktop";
constexpr auto interface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

PortalScheme::PortalScheme(QObject *parent)
    : QObject(parent)
{
    QMetaObject::invokeMethod(this, &PortalScheme::ask, Qt::QueuedConnection);
}

void PortalScheme::ask()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected())
        return;
    bus.connect(service, path, interface, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, interface, "Read");
    bus.callWithCallback(read << appearanceGroup << schemeKey, this, SLOT(onValue(QDBusVariant)));
}

void PortalScheme::onValue(const QDBusVariant &value)
{
    // Read() wraps its answer twice.
    if (value.variant().metaType() == QMetaType::fromType<QDBusVariant>())
        onValue(value.variant().value<QDBusVariant>());
    else
        emit reported(value.variant().toUInt() == prefersDark);
}

void PortalScheme::onSettingChanged(const QString &group, const QString &key,
                                    const QDBusVariant &value)
{
    if (group == appearanceGroup && key == schemeKey)
        onValue(value);
}

} // namespace lian
