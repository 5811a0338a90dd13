#include "Synthesis.h"
#include "base/SafeWrite.h"
#include "views/art/Canvas.h"
#include "views/art/Logo.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>

using namespace lian;

namespace {

void save(const QString &path, const QByteArray &bytes)
{
    if (writeSafely(path, bytes))
        qFatal("Cannot write %s", qPrintable(path));
}

QByteArray iconAsPng(int size)
{
    QBuffer buffer;
    paintedImage({size, size}, [size](QPainter &painter) {
        paintLogo(painter, QRectF(0, 0, size, size));
    }).save(&buffer, "PNG");
    return buffer.data();
}

/// A Windows icon is a list of sizes, followed by the pictures. Qt writes only one size to a file.
QByteArray windowsIcon(const QList<int> &sizes)
{
    QByteArray list;
    QByteArray pictures;
    QDataStream stream(&list, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint16(0) << quint16(1) << quint16(sizes.size());
    for (const int size : sizes) {
        const QByteArray picture = iconAsPng(size);
        stream << quint8(size) << quint8(size) << quint16(0) << quint16(1) << quint16(32)
               << quint32(picture.size()) << quint32(6 + 16 * sizes.size() + pictures.size());
        pictures += picture;
    }
    return list + pictures;
}

/// The side of the installer's last page.
QByteArray installerPicture()
{
    const QImage picture = paintedImage({164, 314}, [](QPainter &painter) {
        painter.fillRect(0, 0, 164, 314, QColor(0xf4eee2));
        paintLogo(painter, QRectF(26, 56, 112, 112));
    });
    QBuffer buffer;
    picture.convertToFormat(QImage::Format_RGB32).save(&buffer, "BMP");
    return buffer.data();
}

} // namespace

// Writes the sound effects and the application's icons into the resources folder.
int main(int argc, char *argv[])
{
    if (argc != 2)
        qFatal("Usage: lian-resources FOLDER");
    const QDir folder(QString::fromLocal8Bit(argv[1]));

    const QMap<QString, QByteArray> sounds = synthesiseSounds();
    for (const auto [name, bytes] : sounds.asKeyValueRange())
        save(folder.filePath("sounds/" + name + ".wav"), bytes);
    for (const int size : {16, 24, 32, 48, 64, 128, 256, 512})
        save(folder.filePath(QString("icons/lian-%1.png").arg(size)), iconAsPng(size));
    save(folder.filePath("icons/lian.ico"), windowsIcon({16, 24, 32, 48, 64, 256}));
    save(folder.filePath("icons/installer.bmp"), installerPicture());
}
