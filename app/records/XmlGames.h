#pragma once

#include "records/Collector.h"

// The two databases in XML: RenjuNet's .rif and renjuoffline's. Both are of Renju unless a game
// says otherwise.

namespace lian::records {

bool isXml(QStringView text);
Fault readXmlGames(const QString &text, Collector &games);

} // namespace lian::records
