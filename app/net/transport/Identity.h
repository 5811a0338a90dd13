#pragma once

#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslKey>

#include <optional>

namespace lian::net {

/// What a host or a server proves itself with.
struct Identity
{
    QList<QSslCertificate> chain; ///< Its own certificate first.
    QSslKey key;

    /// A new key and its self-signed certificate, for fromPem(). Empty if OpenSSL fails. Anybody
    /// who connects is shown the name.
    static QByteArray makePem(const QByteArray &name = "Lian");
    /// Empty if either is missing, if they do not belong together, or if this Qt has no TLS.
    static std::optional<Identity> fromPem(const QByteArray &pem);

    QByteArray fingerprint() const;
    /// For the listening end of a connection.
    QSslConfiguration configuration() const;
};

/// Its SHA-256.
QByteArray fingerprintOf(const QSslCertificate &certificate);

} // namespace lian::net
