#include "text/LinkFile.h"

#include "text/LinkText.h"
#include "text/ReadUpTo.h"

#include <QStringDecoder>

namespace lian {

namespace {

constexpr qint64 linkSizeLimit = 1 << 20;

QStringDecoder decoderFor(const QByteArray &bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringDecoder::Flag::Stateless);
}

template <typename Value>
Result<Value, QString> parsed(const QByteArray &bytes,
                              Result<Value, link::LayoutError> (*parse)(std::string_view))
{
    auto value = parse(QString(decoderFor(bytes).decode(bytes)).toStdString());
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

Result<QByteArray, QString> LinkFile::write(const link::Layout &layout)
{
    QByteArray bytes = QByteArray::fromStdString(link::formatLayout(layout));
    if (bytes.size() > linkSizeLimit)
        return tooLarge();
    return bytes;
}

QString LinkFile::lossOnRewriting(const QByteArray &bytes)
{
    QStringDecoder decoder = decoderFor(bytes);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? tr("Its name is not in UTF-8, and could not be read.") : QString();
}

QString LinkFile::tooLarge()
{
    return tr("The file is larger than 1 MiB, which is too large for a Link board.");
}

} // namespace lian
