#include "net/transport/Identity.h"

#include <openssl/pem.h>
#include <openssl/x509.h>

#include <memory>

namespace lian::net {
namespace {

template <typename Object, typename Free>
std::unique_ptr<Object, Free> owned(Object *object, Free free)
{
    return {object, free};
}

/// The dates are a formality, so that a saved game never expires.
bool signItself(X509 *certificate, EVP_PKEY *key, const QByteArray &subject)
{
    const std::vector<unsigned char> commonName(subject.begin(), subject.end());
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, commonName.data(),
                                      static_cast<int>(commonName.size()), -1, 0)
               > 0
           && X509_set_issuer_name(certificate, name) > 0
           && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) > 0
           && ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") > 0
           && ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") > 0
           && X509_set_pubkey(certificate, key) > 0
           && X509_sign(certificate, key, EVP_sha256()) > 0;
}

bool belongTogether(const QSslCertificate &certificate, const QSslKey &key)
{
    const QByteArray pem = certificate.toPem() + key.toPem();
    const auto text = owned(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    const auto theirs = owned(PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr), X509_free);
    const auto secret =
        owned(PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, nullptr), EVP_PKEY_free);
    return theirs && secret && X509_check_private_key(theirs.get(), secret.get()) > 0;
}

} // namespace

QByteArray Identity::makePem(const QByteArray &name)
{
    const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto certificate = owned(X509_new(), X509_free);
    const auto text = owned(BIO_new(BIO_s_mem()), BIO_free);
    if (!key || !certificate || !text || !signItself(certificate.get(), key.get(), name)
        || PEM_write_bio_X509(text.get(), certificate.get()) <= 0
        || PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr)
               <= 0)
        return {};
    QByteArray pem(static_cast<qsizetype>(BIO_ctrl_pending(text.get())), '\0');
    BIO_read(text.get(), pem.data(), static_cast<int>(pem.size()));
    return pem;
}

std::optional<Identity> Identity::fromPem(const QByteArray &pem)
{
    const QList<QSslCertificate> chain = QSslCertificate::fromData(pem);
    if (chain.isEmpty())
        return std::nullopt;
    const QSslKey key(pem, chain.front().publicKey().algorithm());
    if (key.isNull() || !belongTogether(chain.front(), key))
        return std::nullopt;
    return Identity{chain, key};
}

QByteArray Identity::fingerprint() const
{
    return fingerprintOf(chain.front());
}

QSslConfiguration Identity::configuration() const
{
    QSslConfiguration server = QSslConfiguration::defaultConfiguration();
    server.setLocalCertificateChain(chain);
    server.setPrivateKey(key);
    // Callers show no certificates, and each connection would otherwise load the system's.
    server.setPeerVerifyMode(QSslSocket::VerifyNone);
    server.setCaCertificates({});
    return server;
}

QByteArray fingerprintOf(const QSslCertificate &certificate)
{
    return certificate.digest(QCryptographicHash::Sha256);
}

} // namespace lian::net
