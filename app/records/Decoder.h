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

    Text decode(QByteArrayView bytes);
    std::optional<Notice> notice() const;

private:
    QString m_name;
    QStringDecoder m_decoder;
    std::optional<CodePage> m_codePage; ///< Takes the place of m_decoder.
    bool m_isKnown;
    bool m_hasMisfit = false;
};

/// What a byte order mark or SGF's CA property says; else empty.
QString declaredEncoding(const QByteArray &bytes);

} // namespace lian::records
