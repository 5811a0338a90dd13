#pragma once

#include <QDBusVariant>
#include <QObject>

namespace lian {

/// Asks the desktop portal whether dark windows are preferred, now and whenever that changes.
/// Qt 6.4 does not, so without this GNOME's dark style would go unnoticed.
class PortalScheme : public QObject
{
    Q_OBJECT

public:
    explicit PortalScheme(QObject *parent);

signals:
    void reported(bool dark);

private slots:
    void onSettingChanged(const QString &group, const QString &key, const QDBusVariant &value);

private:
    void ask();
};

} // namespace lian
