#pragma once

#include "core/Names.h"

#include <QStringList>

namespace lian {

/// An enum's lasting names, for a message that says what would have been accepted.
template <NamedEnum Enum>
QString nameList()
{
    QStringList names;
    for (const char *name : namesOf(Enum{}))
        names.append(QString::fromLatin1(name));
    return names.join(u", ");
}

} // namespace lian
