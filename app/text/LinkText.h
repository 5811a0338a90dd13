#pragma once

#include "link/Dealer.h"
#include "link/GameCode.h"
#include "link/Notation.h"

#include <QCoreApplication>

namespace lian {

/// The Link engine's values and errors in the player's language. Errors are whole sentences, and
/// may quote the user's text, so show them as plain text.
class LinkText
{
    Q_DECLARE_TR_FUNCTIONS(LinkText)

public:
    /// What is said when a combo earns the item.
    static QString prize(link::Item item);
    static QString name(link::Shift shift);
    static QString name(link::Goal::Kind goal);
    /// What remains to be done; `left` is from Goal::leftOn().
    static QString task(link::Goal goal, int left);

    static QString describe(const link::LayoutError &error);
    static QString describe(const link::DealError &error);
    static QString describe(link::CodeError error);

private:
    static QString causeOf(const link::LayoutError &error);
};

} // namespace lian
