#include "records/SgfScanner.h"

namespace lian::records {
namespace {

bool isSmallLetter(QChar c)
{
    return c >= u'a' && c <= u'z';
}

bool isInName(QChar c)
{
    return isSmallLetter(c) || (c >= u'A' && c <= u'Z') || (c >= u'0' && c <= u'9');
}

bool isSpace(QChar c)
{
    return c.isSpace();
}

qsizetype skip(QStringView text, qsizetype at, bool (*isSkipped)(QChar))
{
    while (at < text.size() && isSkipped(text[at]))
        ++at;
    return at;
}

/// A bracket, after a name or not.
bool isValueAt(QStringView text, qsizetype at)
{
    return text.sliced(skip(text, skip(text, at, isInName), isSpace)).startsWith(u'[');
}

} // namespace

SgfScanner::SgfScanner(const Text &text)
    : m_text(text.characters)
    , m_isDamaged(text.isDamaged)
{
}

qsizetype SgfScanner::findGame(QStringView text, qsizetype from)
{
    for (qsizetype at = text.indexOf(u'(', from); at >= 0; at = text.indexOf(u'(', at + 1)) {
        const qsizetype first = skip(text, at + 1, isSpace);
        if (text.sliced(first).startsWith(u';') || isValueAt(text, first))
            return at;
    }
    return -1;
}

bool SgfScanner::seekGame()
{
    const qsizetype game = findGame(m_text, m_at);
    const qsizetype end = game < 0 ? m_text.size() : game;
    m_hasSkippedText = m_hasSkippedText || skip(m_text, m_at, isSpace) < end;
    m_at = end;
    return game >= 0;
}

SgfScanner::Token SgfScanner::next()
{
    while (m_at < m_text.size()) {
        m_tokenStart = m_at;
        if (isInName(m_text[m_at])) {
            readName();
            m_isAfterName = true;
            continue;
        }
        const QChar c = m_text[m_at++];
        if (c == u'[')
            return readValue() ? Token::Value : Token::End;
        if (c == u'(' || c == u')' || c == u';') {
            m_property.resize(0);
            if (c == u';')
                return Token::Node;
            return c == u'(' ? Token::Open : Token::Close;
        }
        m_hasSkippedText = m_hasSkippedText || !c.isSpace();
    }
    return Token::End;
}

/// Old versions of SGF allow small letters among the capitals, as in "AddBlack", and ignore them.
void SgfScanner::readName()
{
    const QStringView name = m_text.sliced(m_at, skip(m_text, m_at, isInName) - m_at);
    m_hasSkippedText = m_hasSkippedText || !isValueAt(m_text, m_at + name.size());
    m_at += name.size();
    m_property.resize(0);
    for (const QChar c : name) {
        if (!isSmallLetter(c))
            m_property += c;
    }
    if (m_property.isEmpty())
        m_property = name.toString().toUpper();
}

/// Some programs leave brackets unescaped, as in PW[[club]name]. Where a bracket may belong to the
/// text, it closes the value only if SGF goes on after it.
bool SgfScanner::readValue()
{
    m_isFirstValue = std::exchange(m_isAfterName, false);
    const qsizetype start = m_at;
    int unclosed = 0;
    for (; m_at < m_text.size(); ++m_at) {
        const QChar c = m_text[m_at];
        if (c == u'\\' && !followsDamage(m_text, m_at)) {
            ++m_at;
        } else if (c == u'[') {
            ++unclosed;
        } else if (c == u']') {
            if ((unclosed == 0 && !followsDamage(m_text, m_at)) || isSyntaxAt(m_at + 1)) {
                m_value = m_text.sliced(start, m_at++ - start);
                return true;
            }
            unclosed = std::max(unclosed - 1, 0);
        }
    }
    m_at = m_text.size();
    return false;
}

/// The second byte of a GBK, Big5 or Shift_JIS character can be a backslash or a bracket. In the
/// wrong encoding it is left standing after U+FFFD, where it must not swallow the moves.
bool SgfScanner::followsDamage(QStringView text, qsizetype at) const
{
    return m_isDamaged && at > 0 && text[at - 1] == QChar::ReplacementCharacter;
}

bool SgfScanner::isSyntaxAt(qsizetype at) const
{
    at = skip(m_text, at, isSpace);
    return at == m_text.size() || QStringView(u"();").contains(m_text[at]) || isValueAt(m_text, at);
}

std::string SgfScanner::verbatim() const
{
    QString text = (m_isFirstValue ? m_property : QString()) + u'[';
    for (qsizetype at = 0; at < m_value.size(); ++at) {
        if (m_value[at] == u'\\' && !followsDamage(m_value, at))
            text += m_value[at++];
        else if (m_value[at] == u'\\' || m_value[at] == u']')
            text += u'\\';
        text += m_value[at];
    }
    return (text + u']').toStdString();
}

std::string SgfScanner::text() const
{
    if (raw().isEmpty())
        return {};
    QString text;
    text.reserve(m_value.size());
    for (qsizetype at = 0; at < m_value.size(); ++at) {
        const bool isEscaped = m_value[at] == u'\\' && !followsDamage(m_value, at);
        if (isEscaped)
            ++at;
        const QStringView rest = m_value.sliced(at);
        if (rest.startsWith(u"\r\n"))
            ++at;
        // An escaped line break is only a fold in the file, but see SgfWriter for a carriage
        // return.
        const bool isReturn = isEscaped && rest.startsWith(u"\r\\\n");
        const bool isBreak = !isReturn && (rest.front() == u'\r' || rest.front() == u'\n');
        if (isEscaped && isBreak)
            continue;
        // RenLib's backspace ends a comment's title.
        text += isBreak || (!isEscaped && rest.front() == u'\b') ? u'\n' : rest.front();
    }
    return text.toStdString();
}

} // namespace lian::records
