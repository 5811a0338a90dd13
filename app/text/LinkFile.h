#pragma once

#include "core/Result.h"
#include "link/Layout.h"
#include "link/LinkBoard.h"

#include <QCoreApplication>

class QIODevice;

namespace lian {

/// Reads `.link` files. An error is a translated sentence, which does not name the file.
/// A device that is not open yet is opened.
class LinkFile
{
    Q_DECLARE_TR_FUNCTIONS(LinkFile)

public:
    static Result<link::Layout, QString> readLayout(QIODevice &device);
    static Result<link::LinkBoard, QString> readBoard(QIODevice &device);

private:
    template <typename Value, typename Parse>
    static Result<Value, QString> read(QIODevice &device, Parse parse);
};

} // namespace lian
