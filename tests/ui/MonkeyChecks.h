#pragma once

#include "ui/WindowDriver.h"

// What must hold whatever has been done to the window. Each returns a complaint, or nothing.

namespace lian::test {

/// The board in view shows the state of its game or document.
QString checkModel(const WindowDriver &driver);

/// Every file in the folder loads. `seen` has the bytes that have loaded already.
QString checkStoredFiles(const QString &folder, QSet<QByteArray> &seen);

} // namespace lian::test
