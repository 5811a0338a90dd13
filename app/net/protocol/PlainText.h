#pragma once

#include <QString>

// What people type, made safe to pass on and to compare.

namespace lian::net {

inline constexpr int maxNameLength = 24;
inline constexpr int maxRemarkLength = 200;
inline constexpr int maxSecretLength = 64;

/// On one line, without control characters, and no longer than that.
QString cleanText(const QString &text, int maxLength);
inline QString cleanName(const QString &name)
{
    return cleanText(name, maxNameLength);
}

/// Without spaces or full-width digits, which a copied or typed code may have.
QString plainCode(const QString &code);
/// Whatever their letter case, and in a time that tells nothing of where they differ.
bool isSameSecret(const QString &a, const QString &b);
/// Empty unless it is a whole SHA-256, in hexadecimal.
QByteArray readFingerprint(const QString &hex);

/// That many bytes from the system's generator, in hexadecimal.
QString randomHex(int bytes);
/// One that takes the place of `old`, and is no easier to guess. A short one is read out, and so is
/// six digits or more.
QString newCode(const QString &old = {});
inline constexpr int roomNameBytes = 8;
inline constexpr int secretBytes = 16;
/// A code as long as this cannot be guessed. A server takes no other.
inline constexpr int longCodeLength = 2 * secretBytes;

} // namespace lian::net
