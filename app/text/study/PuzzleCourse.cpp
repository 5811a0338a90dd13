#include "text/study/PuzzleCourse.h"

#include <QFile>

namespace lian {

const std::vector<review::Puzzle> &coursePuzzles()
{
    static const std::vector<review::Puzzle> puzzles = [] {
        std::vector<review::Puzzle> rows;
        QFile file(":/puzzles/course.tsv");
        if (!file.open(QIODevice::ReadOnly))
            return rows;
        while (!file.atEnd()) {
            if (auto puzzle = review::parseCourseRow(file.readLine().toStdString()))
                rows.push_back(*std::move(puzzle));
        }
        return rows;
    }();
    return puzzles;
}

} // namespace lian
