#pragma once

#include "match/Rivals.h"

#include <QCoreApplication>

namespace lian {

/// Who the computer's rivals in a battle are. Each strength has its own, so that a rematch meets
/// the same ones. A portrait is one of the animals.
class Cast
{
    Q_DECLARE_TR_FUNCTIONS(Cast)

public:
    static QString nameOf(RivalStrength strength, Seat seat);
    static int portraitOf(RivalStrength strength, Seat seat);
    /// For somebody at another computer. No rival has it.
    static int portraitOfPerson(Seat seat);
};

} // namespace lian
