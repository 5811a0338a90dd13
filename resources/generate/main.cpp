#include "Synthesis.h"
#include "views/art/Canvas.h"
#include "views/art/Logo.h"

#include <QDir>
#include <QSaveFile>

using namespace lian;

// Writes the sound effects and the application's icons into the resources folder.
int main(int argc, char *argv[])
{
    if (argc != 2)
        qFatal("Usage: lian-resources FOLDER");
    const QDir folder(QString::fromLocal8Bit(argv[1]));

    const QMap<QString, QByteArray> sounds = synthesiseSounds();
    for (const auto [name, bytes] : sounds.asKeyValueRange()) {
        QSaveFile file(folder.filePath("sounds/" + name + ".wav"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
    for (const int size : {16, 24, 32, 48, 64, 128, 256, 512}) {
        const QImage icon = paintedImage({size, size}, [size](QPainter &painter) {
            paintLogo(painter, QRectF(0, 0, size, size));
        });
        const QString path = folder.filePath(QString("icons/lian-%1.png").arg(size));
        if (!icon.save(path))
            qFatal("Cannot write %s", qPrintable(path));
    }
}
