#include "records/Decoder.h"

#include "records/SgfReader.h"
#include "text/RecordText.h"

#include <QRegularExpression>

namespace lian::records {
namespace {

/// Files that are labelled GB2312 use the characters of its successors.
QByteArray widened(const QString &name)
{
    const bool isChinese = QStringList{"gb2312", "gbk"}.contains(name, Qt::CaseInsensitive);
    return isChinese ? "GB18030" : name.toLatin1();
}

} // namespace

Decoder::Decoder(const QString &encoding)
    : m_name(encoding.isEmpty() ? "UTF-8" : encoding)
    , m_decoder(widened(m_name).constData(), QStringDecoder::Flag::Stateless)
    , m_codePage(CodePage::named(widened(m_name)))
    , m_isKnown(m_codePage || m_decoder.isValid())
{
    if (!m_isKnown)
        m_decoder = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
}

Text Decoder::decode(QByteArrayView bytes)
{
    const Text text = m_codePage ? m_codePage->decode(bytes)
                                 : Text{m_decoder.decode(bytes), m_decoder.hasError()};
    m_hasMisfit = m_hasMisfit || text.isDamaged;
    return {text.characters, m_hasMisfit};
}

std::optional<Notice> Decoder::notice() const
{
    if (!m_isKnown)
        return Notice{Notice::Kind::Encoding, RecordText::unknownEncoding(m_name)};
    if (m_hasMisfit)
        return Notice{Notice::Kind::Encoding, RecordText::misfit(m_name)};
    return std::nullopt;
}

Encoder::Encoder(const QString &encoding)
    : m_encoder(widened(encoding).constData(), QStringEncoder::Flag::Stateless)
    , m_codePage(CodePage::named(widened(encoding)))
    , m_checker(encoding)
{
}

std::optional<QByteArray> Encoder::encode(const QString &text)
{
    const QByteArray bytes = m_codePage ? m_codePage->encode(text) : m_encoder.encode(text);
    return m_checker.decode(bytes).characters == text ? std::optional(bytes) : std::nullopt;
}

bool isAscii(QByteArrayView bytes)
{
    return std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; });
}

QString declaredEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);

    // The property is in the root, where only a long comment could push it back.
    constexpr qsizetype reach = 1 << 16;
    static const QRegularExpression property(R"([;\]]\s*+CA\s*+\[\s*+([\w.:-]{1,40})\s*+\])");
    const QString head = QString::fromLatin1(bytes.left(reach));
    static const QRegularExpression prolog(R"(^\s*+<\?xml[^>]*?encoding=["']([\w.:-]{1,40}))");
    if (const auto xml = prolog.match(head); xml.hasMatch())
        return xml.captured(1);
    return isSgf(head) ? property.match(head).captured(1) : QString();
}

} // namespace lian::records
