#pragma once

#include "storage/Rewards.h"
#include "storage/Settings.h"

#include <QCoreApplication>

class QPainter;
class QRectF;

namespace lian {

/// The things that stars unlock, as the player meets them.
class Prizes
{
    Q_DECLARE_TR_FUNCTIONS(Prizes)

public:
    /// "Toys tiles"
    static QString name(const Reward::Prize &prize);
    static void paint(const Reward::Prize &prize, QPainter &painter, const QRectF &rect);
    static bool isInUse(const Reward::Prize &prize, const Preferences &preferences);
    static void use(const Reward::Prize &prize, Settings &settings);
};

} // namespace lian
