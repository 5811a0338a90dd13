#pragma once

#include "programs/tune/Duel.h"

#include <QString>

#include <iosfwd>
#include <optional>

namespace lian::tune {

/// The built-in margins with changes such as "attackCost=12,cutReduction=8". Nothing if a name is
/// unknown, or a number is missing or too low.
std::optional<search::Margins> parseMargins(const QString &changes);
/// In that form: those that are not the built-in ones.
QString formatMargins(const search::Margins &margins);

/// Tunes all margins together (SPSA): each pair of games is between two sets that are shifted at
/// random in opposite ways, and the margins then move a little towards the winner's.
search::Margins tuneMargins(const Contender &start, const DuelTerms &terms, int games,
                            std::ostream &log);

} // namespace lian::tune
