#pragma once

#include "storage/GomokuOptions.h"

#include <QCoreApplication>

#include <functional>

class QFormLayout;

namespace lian {

/// The rows of a form that choose a Gomoku game's rules and clock.
class RuleRows
{
    Q_DECLARE_TR_FUNCTIONS(RuleRows)

public:
    /// They edit `options`, which must outlive them.
    static void add(QFormLayout *form, GomokuOptions &options,
                    const std::function<void()> &onEdited);
};

} // namespace lian
