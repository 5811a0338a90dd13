#include "net/protocol/PlainText.h"

#include "base/Typed.h"

#include <QCryptographicHash>
#include <QList>
#include <QRandomGenerator>

namespace lian::net {

QString cleanText(const QString &text, int maxLength)
{
    QList<uint> characters = text.simplified().toUcs4();
    // Format characters go too: they can reverse the text that follows.
    characters.removeIf([](uint character) { return !QChar::isPrint(character); });
    const std::u32string kept(
        characters.begin(), characters.begin() + std::min<qsizetype>(characters.size(), maxLength));
    return QString::fromStdU32String(kept).simplified();
}

QString plainCode(const QString &code)
{
    return asTyped(code).simplified().remove(u' ').left(maxSecretLength);
}

bool isSameSecret(const QString &a, const QString &b)
{
    const auto digest = [](const QString &secret) {
        return QCryptographicHash::hash(secret.toCaseFolded().toUtf8(), QCryptographicHash::Sha256);
    };
    return digest(a) == digest(b);
}

QByteArray readFingerprint(const QString &hex)
{
    const QByteArray bytes = QByteArray::fromHex(hex.toLatin1());
    return hex.size() == 64 && bytes.toHex() == hex.toLower().toLatin1() ? bytes : QByteArray();
}

QString randomHex(int bytes)
{
    QByteArray random(bytes, '\0');
    std::ranges::generate(random,
                          [] { return static_cast<char>(QRandomGenerator::system()->generate()); });
    return QString::fromLatin1(random.toHex());
}

QString newCode(const QString &old)
{
    if (old.size() >= longCodeLength)
        return randomHex(static_cast<int>(old.size() + 1) / 2);
    QString digits;
    while (digits.size() < std::max<qsizetype>(old.size(), 6))
        digits += QString::number(QRandomGenerator::system()->bounded(10));
    return digits;
}

} // namespace lian::net
