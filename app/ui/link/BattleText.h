#pragma once

#include "match/Rivals.h"
#include "ui/kit/look/Icons.h"

#include <QCoreApplication>

namespace lian {

class LinkController;

/// What the battle's items, rivals and places are called.
class BattleText
{
    Q_DECLARE_TR_FUNCTIONS(BattleText)

public:
    static QString name(Power power);
    /// What it does, in a sentence.
    static QString explain(Power power);
    static Glyph glyphOf(Power power);
    static QString name(RivalStrength strength);
    /// "1st", for the seat that leads.
    static QString placeOf(const BattleMatch &battle, Seat seat);
    /// A player is told only who is with them. Empty without teams.
    static QString teamOf(const LinkController &game, Seat seat);
};

} // namespace lian
