#include "ui/kit/look/PortalScheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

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
    qRegisterMetaType<QDBusVariant>(); // The slot's parameters are looked up by name.
    bus.connect(service, path, interface, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, interface, "Read");
    auto *call =
        new QDBusPendingCallWatcher(bus.asyncCall(read << appearanceGroup << schemeKey), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // Read() wraps its answer twice.
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            onSettingChanged(appearanceGroup, schemeKey,
                             reply.value().variant().value<QDBusVariant>());
    });
}

void PortalScheme::onSettingChanged(const QString &group, const QString &key,
                                    const QDBusVariant &value)
{
    if (group == appearanceGroup && key == schemeKey)
        emit reported(value.variant().toUInt() == prefersDark);
}

} // namespace lian
