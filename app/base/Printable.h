#pragma once

#include <QString>

namespace lian {

/// Text that a terminal shows and cannot take for a command: each control character but a tab or a
/// line end is spelt out, as in "\x1b".
QString printable(QStringView text);

} // namespace lian
