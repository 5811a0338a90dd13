#pragma once

#include "ui/frame/Menus.h"

#include <QCoreApplication>

namespace lian {

/// The order of the menus, and of the features' commands in them.
class MenuTable
{
    Q_DECLARE_TR_FUNCTIONS(MenuTable)

public:
    static void fill(const HighScores &highScores, Menus &menus);
};

} // namespace lian
