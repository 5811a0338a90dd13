#pragma once

#include "records/Collector.h"

// The Chinese computer games championship's format:
// {[C5][Black][White][result][date place][event];B(J,10)MARK[1];W(L,10)}

namespace lian::records {

bool isChampionship(QStringView text);
Fault readChampionship(const QString &text, Collector &games);

} // namespace lian::records
