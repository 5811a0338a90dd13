#include "study/PuzzleProgress.h"

#include "base/Json.h"

#include <QCryptographicHash>

namespace lian {

using review::Puzzle;

QString puzzleId(const Puzzle &puzzle)
{
    const auto position = QByteArray::fromStdString(review::formatPosition(puzzle.position));
    return QCryptographicHash::hash(position, QCryptographicHash::Sha256).first(8).toHex();
}

bool PuzzleProgress::addMissedWin(const Puzzle &puzzle)
{
    if (std::ranges::count(missedWins, puzzleId(puzzle), puzzleId) > 0)
        return false;
    missedWins.push_back(puzzle);
    return true;
}

QJsonObject PuzzleProgress::toJson() const
{
    QStringList ids = solved.values();
    ids.sort();
    QJsonArray puzzles;
    for (const Puzzle &puzzle : missedWins)
        puzzles.append(QString::fromStdString(review::formatPuzzle(puzzle)));
    return {{"solved", QJsonArray::fromStringList(ids)}, {"missedWins", puzzles}};
}

std::optional<PuzzleProgress> PuzzleProgress::fromJson(const QJsonObject &json)
{
    JsonReader read;
    PuzzleProgress progress;
    for (const QJsonValue id : read.array(json["solved"]))
        progress.solved.insert(read.string(id));
    for (const QJsonValue text : read.array(json["missedWins"])) {
        auto puzzle = review::parsePuzzle(read.string(text).toStdString());
        if (read.require(puzzle.has_value()))
            progress.missedWins.push_back(*std::move(puzzle));
    }
    return read.result(std::move(progress));
}

} // namespace lian
