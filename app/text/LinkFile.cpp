#include "text/LinkFile.h"

#include "text/LinkText.h"
#include "text/ReadUpTo.h"

#include <QIODevice>
#include <QTextStream>

namespace lian {

template <typename Value, typename Parse>
Result<Value, QString> LinkFile::read(QIODevice &device, Parse parse)
{
    constexpr qint64 sizeLimit = 1 << 20;

    if (!device.isOpen() && !device.open(QIODevice::ReadOnly))
        return tr("The file cannot be read: %1").arg(device.errorString());
    const QByteArray bytes = readUpTo(device, sizeLimit + 1);
    if (bytes.size() > sizeLimit)
        return tr("The file is larger than 1 MiB, which is too large for a Link board.");

    auto value = parse(QTextStream(bytes).readAll().toStdString());
    if (!value)
        return LinkText::describe(value.error());
    return std::move(*value);
}

Result<link::Layout, QString> LinkFile::readLayout(QIODevice &device)
{
    return read<link::Layout>(device, link::parseLayout);
}

Result<link::LinkBoard, QString> LinkFile::readBoard(QIODevice &device)
{
    return read<link::LinkBoard>(device, link::parseBoard);
}

} // namespace lian
