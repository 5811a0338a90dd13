#include "text/LinkFile.h"

#include "base/Typed.h"
#include "text/LinkText.h"
#include "text/ReadUpTo.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace lian {

namespace {

constexpr qint64 linkSizeLimit = 1 << 20;

/// Everything but the level's name, as a plain keyboard would have typed it.
QString plainLevel(const QString &text)
{
    static const QRegularExpression lineBreak(R"(\r\n?|\n)");
    static const QRegularExpression keyAndColon(R"(^([^:：]*+)[:：][\s\x{3000}]*+)");
    QStringList lines = text.split(lineBreak);
    for (QString &line : lines) {
        const auto key = keyAndColon.match(line);
        const bool isName = asTyped(key.captured(1)).trimmed().toLower() == u"name";
        line = isName ? "name:" + line.sliced(key.capturedEnd()) : asTyped(line);
    }
    return lines.join(u'\n');
}

template <typename Value>
Result<Value, QString> parsed(const QByteArray &bytes,
                              Result<Value, link::LayoutError> (*parse)(std::string_view))
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringDecoder::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    if (decoder.hasError())
        return LinkFile::tr("The file is not in UTF-8. Save it as UTF-8 in a text editor.");
    auto value = parse(plainLevel(text).toStdString());
    if (!value)
        return LinkText::describe(value.error());
    return std::move(*value);
}

} // namespace

Result<QByteArray, QString> LinkFile::readBytes(QIODevice &device)
{
    if (!device.isOpen() && !device.open(QIODevice::ReadOnly))
        return tr("The file cannot be read: %1").arg(device.errorString());
    QByteArray bytes = readUpTo(device, linkSizeLimit + 1);
    if (bytes.size() > linkSizeLimit)
        return tooLarge();
    return bytes;
}

Result<link::Layout, QString> LinkFile::readLayout(const QByteArray &bytes)
{
    return parsed(bytes, link::parseLayout);
}

Result<link::Layout, QString> LinkFile::readLayout(QIODevice &device)
{
    const auto bytes = readBytes(device);
    return bytes ? readLayout(*bytes) : bytes.error();
}

Result<link::LinkBoard, QString> LinkFile::readBoard(QIODevice &device)
{
    const auto bytes = readBytes(device);
    return bytes ? parsed(*bytes, link::parseBoard) : bytes.error();
}

std::vector<link::Layout> LinkFile::readBuiltIn(const QString &folder)
{
    std::vector<link::Layout> layouts;
    for (const QFileInfo &entry : QDir(":/" + folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        layouts.push_back(*readLayout(file));
    }
    return layouts;
}

Result<QByteArray, QString> LinkFile::write(const link::Layout &layout)
{
    QByteArray bytes = QByteArray::fromStdString(link::formatLayout(layout));
    if (bytes.size() > linkSizeLimit)
        return tooLarge();
    if (const auto again = link::parseLayout(bytes.toStdString()); !again)
        return LinkText::describe(again.error());
    return bytes;
}

QString LinkFile::tooLarge()
{
    return tr("The file is larger than 1 MiB, which is too large for a Link board.");
}

} // namespace lian
