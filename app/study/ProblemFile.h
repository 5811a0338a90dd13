#pragma once

#include "core/Result.h"
#include "study/Drill.h"

namespace lian {

/// A user's own problems, in a record of any format. Each game gives its set-up position if it has
/// one, and otherwise one problem for each of its lines.
class ProblemFile
{
    Q_DECLARE_TR_FUNCTIONS(ProblemFile)

public:
    static constexpr int mostProblems = 5'000;

    /// `rule` is for a file that names none. An error is a sentence, which does not name the file.
    /// It waits for the disk.
    static Result<Drill, QString> read(const QString &path, std::optional<gomoku::Rule> rule);
};

} // namespace lian
