#pragma once

#include "storage/DataFolder.h"
#include "storage/HighScores.h"

namespace lian {

/// The player's high scores, in memory and on disk.
class ScoreBook : public QObject
{
    Q_OBJECT

public:
    explicit ScoreBook(DataFolder &folder, QObject *parent = nullptr);

    const HighScores &highScores() const { return m_highScores; }

    /// `change` runs now, and again on another thread for the file, so it must capture by value.
    void update(const std::function<void(HighScores &)> &change);
    /// Opens the next level without a star for this one. Precondition: HighScores::maySkip().
    void skipLevel(int level);

signals:
    void changed();

private:
    DataFolder &m_folder;
    HighScores m_highScores;
};

} // namespace lian
