#pragma once

#include <QJsonObject>

// Each turns the JSON of any earlier version into the current one, and leaves that as it is. What
// is damaged stays damaged, for the format's own reader to refuse.
namespace lian::migrations {

QJsonObject savedGomoku(QJsonObject json);
QJsonObject savedLink(QJsonObject json);
QJsonObject highScores(QJsonObject json);
QJsonObject puzzleProgress(QJsonObject json);
/// A host had no token in version 1, and is given `newToken`.
QJsonObject savedRoom(QJsonObject json, const QString &newToken);

} // namespace lian::migrations
