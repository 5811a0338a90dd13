#pragma once

#include "storage/LinkOptions.h"

#include <QCoreApplication>

#include <functional>

class QFormLayout;

namespace lian {

/// The rows of a form that choose a battle.
class BattleRows
{
    Q_DECLARE_TR_FUNCTIONS(BattleRows)

public:
    /// They edit `battle`, which must outlive them.
    static void add(QFormLayout *form, BattleOptions &battle,
                    const std::function<void()> &onEdited);
};

} // namespace lian
