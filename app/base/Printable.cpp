#include "base/Printable.h"

namespace lian {

QString printable(QStringView text)
{
    QString shown;
    shown.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c.category() != QChar::Other_Control || c == u'\t' || c == u'\n'
            || text.sliced(at).startsWith(u"\r\n"))
            shown += c;
        else
            shown += QString::asprintf("\\x%02x", c.unicode());
    }
    return shown;
}

} // namespace lian
