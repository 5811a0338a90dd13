#include "study/PuzzleProgress.h"

#include "base/Json.h"
#include "review/Story.h"
#include "storage/Migrations.h"

#include <cmath>

namespace lian {

using review::Puzzle;
using review::Theme;

namespace {

constexpr int lowestRating = 300;
constexpr int highestRating = 4000;
constexpr int mostTries = 100'000'000;

QJsonArray sorted(const QSet<QString> &set)
{
    QStringList items = set.values();
    items.sort();
    return QJsonArray::fromStringList(items);
}

/// Elo's rule, with large steps at first to find the player's level.
int ratingAfter(int rating, int ratedCount, int puzzleRating, bool isPassed)
{
    const double expected = 1 / (1 + std::pow(10.0, (puzzleRating - rating) / 400.0));
    const int step = std::max(90 - 3 * ratedCount, 30);
    return std::clamp(rating + qRound(step * ((isPassed ? 1 : 0) - expected)), lowestRating,
                      highestRating);
}

} // namespace

void PuzzleProgress::addOwn(const Puzzle &puzzle, QDate today)
{
    const QString id = puzzleId(puzzle);
    if (repeats.contains(id))
        return;
    if (std::ranges::count(ownPuzzles, id, puzzleId) == 0)
        ownPuzzles.push_back(puzzle);
    repeats[id] = {today.addDays(intervals.front())};
}

void PuzzleProgress::record(const Puzzle &puzzle, Attempt attempt, QDate today)
{
    const QString id = puzzleId(puzzle);
    const bool isPassed = attempt == Attempt::Clean;
    if (puzzle.rating > 0 && !hasMet(id)) {
        if (attempt != Attempt::Helped)
            rating = ratingAfter(rating, ratedCount++, puzzle.rating, isPassed);
        Tally &tally = tallies[puzzle.themes.front()];
        ++tally.tries;
        tally.passes += isPassed ? 1 : 0;
    }

    if (!isPassed) {
        if (puzzle.rating == 0)
            addOwn(puzzle, today);
        repeats[id] = {today.addDays(intervals.front())};
    } else if (isDue(id, today)) {
        if (const int stage = repeats[id].stage + 1; stage < std::ssize(intervals))
            repeats[id] = {today.addDays(intervals[stage]), stage};
        else if (repeats.remove(id); puzzle.rating == 0)
            std::erase_if(ownPuzzles, [&id](const Puzzle &own) { return puzzleId(own) == id; });
    }
}

bool PuzzleProgress::isDue(const QString &id, QDate today) const
{
    return repeats.contains(id) && repeats[id].due <= today;
}

std::optional<Theme> PuzzleProgress::weakestTheme() const
{
    constexpr int fewestTries = 3;
    std::optional<Theme> weakest;
    double lowest = 0.75; // A theme that goes better than this is no weakness.
    for (const auto [theme, tally] : tallies.asKeyValueRange()) {
        const double share = double(tally.passes) / std::max(tally.tries, 1);
        if (tally.tries >= fewestTries && share < lowest) {
            weakest = theme;
            lowest = share;
        }
    }
    return weakest;
}

int PuzzleProgress::sight() const
{
    constexpr int pointsPerMove = 200;
    return review::beginnersSight + std::max(rating - firstRating, 0) / pointsPerMove;
}

QJsonObject PuzzleProgress::toJson() const
{
    QJsonArray themes;
    for (const auto [theme, tally] : tallies.asKeyValueRange()) {
        themes.append(QJsonObject{
            {"theme", nameString(theme)}, {"tries", tally.tries}, {"passes", tally.passes}});
    }
    QJsonArray coming;
    for (const auto [id, repeat] : repeats.asKeyValueRange()) {
        coming.append(QJsonObject{
            {"id", id}, {"due", repeat.due.toString(Qt::ISODate)}, {"stage", repeat.stage}});
    }
    QJsonArray own;
    for (const Puzzle &puzzle : ownPuzzles) {
        QJsonObject entry{{"goal", nameString(puzzle.goal)},
                          {"puzzle", QString::fromStdString(review::formatPuzzle(puzzle))}};
        if (!puzzle.themes.empty())
            entry["theme"] = nameString(puzzle.themes.front());
        own.append(entry);
    }
    return {{"solved", sorted(solved)},
            {"lessons", sorted(lessons)},
            {"rating", rating},
            {"rated", ratedCount},
            {"themes", themes},
            {"repeats", coming},
            {"own", own}};
}

std::optional<PuzzleProgress> PuzzleProgress::fromJson(const QJsonObject &stored)
{
    const QJsonObject json = migrations::puzzleProgress(stored);
    JsonReader read;
    PuzzleProgress progress{.rating = read.integer(json["rating"], lowestRating, highestRating),
                            .ratedCount = read.integer(json["rated"], 0, mostTries)};
    for (const QJsonValue id : read.array(json["solved"]))
        progress.solved.insert(read.string(id));
    for (const QJsonValue id : read.array(json["lessons"]))
        progress.lessons.insert(read.string(id));
    for (const QJsonValue entry : read.array(json["themes"])) {
        progress.tallies[read.named<Theme>(entry["theme"])] = {
            read.integer(entry["tries"], 0, mostTries),
            read.integer(entry["passes"], 0, mostTries)};
    }
    for (const QJsonValue entry : read.array(json["repeats"])) {
        progress.repeats[read.string(entry["id"])] = {
            read.date(entry["due"]), read.integer(entry["stage"], 0, intervals.size() - 1)};
    }
    for (const QJsonValue entry : read.array(json["own"])) {
        auto puzzle = review::parsePuzzle(read.string(entry["puzzle"]).toStdString(),
                                          read.named<review::Goal>(entry["goal"]));
        if (!read.require(puzzle.has_value()))
            break;
        if (!entry["theme"].isUndefined())
            puzzle->themes = {read.named<Theme>(entry["theme"])};
        progress.ownPuzzles.push_back(*std::move(puzzle));
    }
    return read.result(std::move(progress));
}

} // namespace lian
