#pragma once

#include "records/Text.h"

#include <optional>

namespace lian::records {

/// An encoding that Windows decodes. Qt has no ICU there, and knows only Unicode and Latin-1.
class CodePage
{
public:
    /// Nothing for the encodings that Qt always knows, and on other systems.
    static std::optional<CodePage> named(const QByteArray &name);

    Text decode(QByteArrayView bytes) const;
    QByteArray encode(const QString &text) const;

private:
    explicit CodePage(unsigned number)
        : m_number(number)
    {
    }

    [[maybe_unused]] unsigned m_number;
};

} // namespace lian::records
