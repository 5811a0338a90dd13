#include "net/transport/Invitation.h"

#include "base/Typed.h"

#include <QRegularExpression>
#include <QUrl>

namespace lian::net {
namespace {

/// Empty if the text has none.
QString linkIn(const QString &text)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    // A chat may break so long a line anywhere. The fingerprint then shows where it ends.
    static const QRegularExpression pinned("lian://[^#]+#[0-9a-f]{64}", anyCase);
    static const QRegularExpression bare(R"(lian://[\w.:/%#\[\]-]*[\w/#\]])", anyCase);
    const QString whole = pinned.match(text.simplified().remove(u' ')).captured();
    return whole.isEmpty() ? bare.match(text).captured() : whole;
}

} // namespace

std::optional<Invitation> Invitation::parse(const QString &text)
{
    if (const std::optional<Address> address = Address::parse(text))
        return Invitation{*address};
    const QUrl url(linkIn(asTyped(text)), QUrl::StrictMode);
    const std::optional<Address> address = Address::parse(url.authority());
    const QByteArray fingerprint = readFingerprint(url.fragment());
    const QStringList path = url.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
    if (!address || path.size() > 2
        || (fingerprint.isEmpty() && (url.hasFragment() || path.size() == 1)))
        return std::nullopt;
    Invitation invitation{
        .address = *address, .fingerprint = fingerprint, .isServer = path.isEmpty()};
    if (!path.isEmpty())
        invitation.code = plainCode(QUrl::fromPercentEncoding(path.back().toLatin1()));
    if (path.size() == 2) {
        invitation.room = path.front().toLower();
        if (invitation.room.size() != qsizetype{2} * roomNameBytes
            || invitation.code.size() < longCodeLength)
            return std::nullopt;
    }
    return invitation;
}

Invitation Invitation::of(const Ticket &ticket)
{
    return {{ticket.address, ticket.port}, ticket.code, ticket.fingerprint, ticket.room};
}

QString Invitation::toString() const
{
    if (fingerprint.isEmpty() && room.isEmpty() && !isServer)
        return address.toString();
    QString link = "lian://" + address.withPort();
    for (const QString &part : {room, code}) {
        if (!part.isEmpty())
            link += u'/' + QString::fromLatin1(QUrl::toPercentEncoding(part));
    }
    return fingerprint.isEmpty() ? link : link + u'#' + QString::fromLatin1(fingerprint.toHex());
}

Ticket Invitation::ticketFor(const QString &name) const
{
    return {cleanName(name), address.host,           address.port, room,
            plainCode(code), randomHex(secretBytes), fingerprint};
}

} // namespace lian::net
