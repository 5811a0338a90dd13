#pragma once

#include "records/Collector.h"

// The formats that give each move a line of numbers: Piskvork's .psq, Gomotur's .rec and Yixin's
// .sav.

namespace lian::records {

bool isPsq(QStringView text);
/// Precondition: isPsq(text).
Fault readPsq(const QString &text, Collector &games);
/// Nothing if the main line has a pass, or the game does not start on an empty board with Black.
std::optional<QByteArray> writePsq(const gomoku::Record &record);

bool isRec(QStringView text);
/// Precondition: isRec(text).
Fault readRec(const QString &text, Collector &games);

bool isSav(QStringView text);
/// Precondition: isSav(text).
Fault readSav(const QString &text, Collector &games);

} // namespace lian::records
