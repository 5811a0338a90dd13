#pragma once

#include <QString>

namespace lian::records {

struct Text
{
    QString characters;
    bool isDamaged = false; ///< Bytes that did not fit the encoding have been replaced.
};

} // namespace lian::records
