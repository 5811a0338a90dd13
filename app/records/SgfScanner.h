#pragma once

#include "records/Decoder.h"

namespace lian::records {

/// Splits SGF into tokens, and passes over the stray text that real files have between them.
class SgfScanner
{
public:
    enum class Token { Open, Close, Node, Value, End };

    /// The text must outlive the scanner.
    explicit SgfScanner(const Text &text);

    /// Where the next game's parenthesis is, or -1.
    static qsizetype findGame(QStringView text, qsizetype from);
    /// Moves to the next game's parenthesis. False if there is none.
    bool seekGame();
    /// Takes back the Open that next() has just returned.
    void unread() { m_at = m_tokenStart; }
    /// A value that is never closed is an End.
    Token next();

    /// Where the last token starts.
    qsizetype offset() const { return m_tokenStart; }
    /// The name, in capitals, of the property that the last value belongs to.
    const QString &property() const { return m_property; }
    /// The last value as it stands in the file, trimmed.
    QStringView raw() const { return m_value.trimmed(); }
    /// The last value with its escapes resolved, as UTF-8. Empty if it is only white space.
    std::string text() const;

    /// The last value's name, unless it follows another value, and the value in its brackets. It is
    /// as the file has it, but for escapes that the file lacks.
    std::string verbatim() const;

    /// Whether anything but white space has been passed over so far.
    bool hasSkippedText() const { return m_hasSkippedText; }

private:
    void readName();
    bool readValue();
    bool followsDamage(QStringView text, qsizetype at) const;
    bool isSyntaxAt(qsizetype at) const;

    QStringView m_text;
    bool m_isDamaged;
    bool m_isAfterName = false;
    bool m_isFirstValue = false;
    bool m_hasSkippedText = false;
    qsizetype m_at = 0;
    qsizetype m_tokenStart = 0;
    QString m_property;
    QStringView m_value;
};

} // namespace lian::records
