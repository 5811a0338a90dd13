#pragma once

#include "gomoku/Record.h"

#include <QString>

// Rules and results, as files and people spell them.

namespace lian::records {

/// The rule that a name such as "Renju", "Freestyle15", "Soosyrv-8" or "无禁手" stands for.
std::optional<gomoku::Rule> ruleNamedIn(QStringView text);

/// Sets the record's rule, and keeps the name of an opening rule. False if the rule is unknown.
bool takeRule(gomoku::Record &record, QStringView text);

/// Of "B+R", "0-1", "½-½", "black", "白胜" and the like. A score begins with Black's.
std::optional<gomoku::RecordResult> resultNamedIn(QStringView text);

} // namespace lian::records
