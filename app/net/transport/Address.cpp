#include "net/transport/Address.h"

#include "base/Typed.h"

#include <QNetworkInterface>
#include <QUrl>

namespace lian::net {
namespace {

bool isEverywhere(const QHostAddress &bound)
{
    return bound == QHostAddress::Any || bound == QHostAddress::AnyIPv4
           || bound == QHostAddress::AnyIPv6;
}

QList<QNetworkAddressEntry> networksOf(const QHostAddress &bound)
{
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface &device : QNetworkInterface::allInterfaces()) {
        if (!device.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : device.addressEntries()) {
            const QHostAddress ip = entry.ip();
            if (isEverywhere(bound) ? !ip.isLoopback() && !ip.isLinkLocal() : ip == bound)
                entries.append(entry);
        }
    }
    return entries;
}

} // namespace

std::optional<Address> Address::parse(const QString &text)
{
    const QString plain = asTyped(text).trimmed();
    if (QHostAddress(plain).protocol() == QAbstractSocket::IPv6Protocol)
        return Address{plain, defaultPort};
    const QUrl url("//" + plain, QUrl::StrictMode);
    const int port = url.port(defaultPort);
    if (!url.isValid() || url.host().isEmpty() || port == 0
        || url.toString(QUrl::RemoveAuthority).size() > 0 || !url.userInfo().isEmpty())
        return std::nullopt;
    return Address{url.host(), static_cast<quint16>(port)};
}

QString Address::withPort() const
{
    return (host.contains(u':') ? QString(u'[' + host + u']') : host) + u':'
           + QString::number(port);
}

QList<Address> reachableAddresses(const QHostAddress &bound, quint16 port)
{
    QList<Address> addresses;
    for (const auto protocol : {QAbstractSocket::IPv4Protocol, QAbstractSocket::IPv6Protocol}) {
        for (const QNetworkAddressEntry &entry : networksOf(bound)) {
            if (entry.ip().protocol() == protocol)
                addresses.append({entry.ip().toString(), port});
        }
    }
    if (addresses.isEmpty())
        addresses.append({isEverywhere(bound) ? "localhost" : bound.toString(), port});
    return addresses;
}

QList<QHostAddress> broadcastAddresses(const QHostAddress &bound)
{
    if (bound.isLoopback())
        return {QHostAddress::LocalHost};
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry &entry : networksOf(bound)) {
        if (!entry.broadcast().isNull())
            addresses.append(entry.broadcast());
    }
    return addresses;
}

} // namespace lian::net
