#pragma once

#include "core/Result.h"
#include "link/Layout.h"
#include "link/LinkBoard.h"

#include <QCoreApplication>

class QIODevice;

namespace lian {

/// Reads and writes `.link` files. An error is a translated sentence, which does not name the file.
/// A device that is not open yet is opened.
class LinkFile
{
    Q_DECLARE_TR_FUNCTIONS(LinkFile)

public:
    static Result<QByteArray, QString> readBytes(QIODevice &device);
    static Result<link::Layout, QString> readLayout(const QByteArray &bytes);
    static Result<link::Layout, QString> readLayout(QIODevice &device);
    static Result<link::LinkBoard, QString> readBoard(QIODevice &device);

    /// Refuses what could not be read back.
    static Result<QByteArray, QString> write(const link::Layout &layout);
    /// The layouts in a folder of the program's resources, by name.
    static std::vector<link::Layout> readBuiltIn(const QString &folder);

private:
    static QString tooLarge();
};

} // namespace lian
