#include "records/CodePage.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lian::records {

#ifdef Q_OS_WIN

std::optional<CodePage> CodePage::named(const QByteArray &name)
{
    // Wine lacks 54936. There 936 serves, which has all but GB18030's four-byte characters.
    constexpr std::pair<const char *, unsigned> pages[] = {
        {"gb18030", 54936},    {"gb18030", 936},     {"big5", 950},         {"shiftjis", 932},
        {"sjis", 932},         {"eucjp", 20932},     {"euckr", 949},        {"koi8r", 20866},
        {"iso88592", 28592},   {"iso885915", 28605}, {"windows1250", 1250}, {"windows1251", 1251},
        {"windows1252", 1252}, {"usascii", 20127},
    };
    const QByteArray plain = name.toLower().replace('-', "").replace('_', "");
    for (const auto &[known, number] : pages) {
        if (plain == known && IsValidCodePage(number))
            return CodePage(number);
    }
    return std::nullopt;
}

Text CodePage::decode(QByteArrayView bytes) const
{
    // No code page has more characters than bytes, and a record's size limit fits an int.
    const int size = static_cast<int>(bytes.size());
    QString characters(size, Qt::Uninitialized);
    const auto convert = [&](DWORD flags) {
        return MultiByteToWideChar(m_number, flags, bytes.data(), size,
                                   reinterpret_cast<wchar_t *>(characters.data()), size);
    };
    // The call either reports bad bytes or replaces them, never both.
    const bool isDamaged = size > 0 && convert(MB_ERR_INVALID_CHARS) == 0;
    characters.truncate(convert(0));
    return {characters, isDamaged};
}

QByteArray CodePage::encode(const QString &text) const
{
    QByteArray bytes(4 * text.size(), Qt::Uninitialized); // No character takes more.
    bytes.truncate(WideCharToMultiByte(m_number, 0,
                                       reinterpret_cast<const wchar_t *>(text.constData()),
                                       static_cast<int>(text.size()), bytes.data(),
                                       static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

#else

std::optional<CodePage> CodePage::named(const QByteArray &)
{
    return std::nullopt;
}

Text CodePage::decode(QByteArrayView) const
{
    Q_UNREACHABLE();
}

QByteArray CodePage::encode(const QString &) const
{
    Q_UNREACHABLE();
}

#endif

} // namespace lian::records
