#pragma once

#include "records/CodePage.h"
#include "records/RecordSet.h"
#include "records/Text.h"

#include <QStringDecoder>

#include <optional>

namespace lian::records {

/// Turns a file's bytes into text in one encoding, and remembers whether they fitted.
class Decoder
{
public:
    /// UTF-8 if the name is empty or unknown.
    explicit Decoder(const QString &encoding);

    const QString &name() const { return m_name; }
    bool isUtf8() const { return !m_codePage && qstrcmp(m_decoder.name(), "UTF-8") == 0; }

    Text decode(QByteArrayView bytes);
    std::optional<Notice> notice() const;

private:
    QString m_name;
    QStringDecoder m_decoder;
    std::optional<CodePage> m_codePage; ///< Takes the place of m_decoder.
    bool m_isKnown;
    bool m_hasMisfit = false;
};

/// The reverse of a Decoder.
class Encoder
{
public:
    /// Precondition: the encoding is known.
    explicit Encoder(const QString &encoding);

    /// Nothing if the encoding lacks one of the characters.
    std::optional<QByteArray> encode(const QString &text);

private:
    QStringEncoder m_encoder;
    std::optional<CodePage> m_codePage; ///< Takes the place of m_encoder.
    Decoder m_checker;
};

/// Such bytes mean the same in every encoding but UTF-16 and UTF-32.
bool isAscii(QByteArrayView bytes);

/// What a byte order mark, XML's prolog or SGF's CA property says; else empty.
QString declaredEncoding(const QByteArray &bytes);

} // namespace lian::records
