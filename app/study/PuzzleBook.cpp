#include "study/PuzzleBook.h"

#include <QFile>

namespace lian {
namespace {

using review::Puzzle;

constexpr auto fileName = "puzzles.json";

std::vector<Puzzle> readBuiltInPuzzles()
{
    std::vector<Puzzle> puzzles;
    QFile file(":/puzzles/puzzles.txt");
    if (file.open(QIODevice::ReadOnly)) {
        while (auto puzzle = review::parsePuzzle(file.readLine().toStdString()))
            puzzles.push_back(*std::move(puzzle));
    }
    return puzzles;
}

} // namespace

PuzzleBook::PuzzleBook(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_progress(folder.load<PuzzleProgress>(fileName).value_or(PuzzleProgress()))
{
}

std::vector<Exercise> PuzzleBook::exercises() const
{
    static const std::vector<Puzzle> builtIn = readBuiltInPuzzles();
    std::vector<Exercise> all;
    for (const std::vector<Puzzle> *puzzles : {&builtIn, &m_progress.missedWins}) {
        for (const Puzzle &puzzle : *puzzles) {
            const QString id = puzzleId(puzzle);
            all.push_back({.id = id,
                           .position = puzzle.position,
                           .answer = puzzle.solution,
                           .isSolved = m_progress.solved.contains(id),
                           .isFromOwnGame = puzzles != &builtIn});
        }
    }
    return all;
}

int PuzzleBook::addMissedWins(const review::Review &review, gomoku::Stone colour)
{
    int added = 0;
    for (const Puzzle &puzzle : review.missedWins(colour)) {
        if (!m_progress.addMissedWin(puzzle))
            continue;
        ++added;
        m_folder.update<PuzzleProgress>(fileName, m_progress, [puzzle](PuzzleProgress &progress) {
            progress.addMissedWin(puzzle);
        });
    }
    return added;
}

void PuzzleBook::markSolved(const Exercise &exercise)
{
    if (exercise.id.isEmpty() || m_progress.solved.contains(exercise.id))
        return;
    m_progress.solved.insert(exercise.id);
    m_folder.update<PuzzleProgress>(
        fileName, m_progress,
        [id = exercise.id](PuzzleProgress &progress) { progress.solved.insert(id); });
}

} // namespace lian
