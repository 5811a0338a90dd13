#pragma once

#include "storage/GomokuOptions.h"

#include <QCoreApplication>

#include <functional>

class QFormLayout;

namespace lian {

/// The rows of a form that choose a game's rules and its clock, each with a line that explains it.
class RuleRows
{
    Q_DECLARE_TR_FUNCTIONS(RuleRows)

public:
    /// They edit `options`, which must outlive them, and keep its rules playable. Returns the
    /// clock's row.
    static QWidget *add(QFormLayout *form, GomokuOptions &options,
                        const std::function<void()> &onEdited);

    /// The field, with a quiet line under it.
    static QWidget *explained(QWidget *field, const QString &line);
    static void setExplanation(QWidget *explainedField, const QString &line);

private:
    static QWidget *newClockField(GomokuOptions &options, const std::function<void()> &onEdited);
};

} // namespace lian
