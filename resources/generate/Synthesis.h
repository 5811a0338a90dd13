#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lian {

/// Every sound effect, and the music, as the bytes of a WAV file, by name.
QMap<QString, QByteArray> synthesiseSounds();

} // namespace lian
