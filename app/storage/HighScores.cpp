#include "storage/HighScores.h"

#include "base/Json.h"
#include "storage/Migrations.h"
#include "storage/PlayerSpec.h"

#include <algorithm>
#include <numeric>

namespace lian {
namespace {

constexpr int maxStars = 3;
constexpr int maxCount = 100'000'000;

/// Precondition: the results are in order of score.
std::vector<LinkResult> bestOf(const std::vector<LinkResult> &results)
{
    std::vector<LinkResult> best;
    for (std::size_t i = 0; i < results.size(); ++i) {
        int higher = 0;
        int quicker = 0;
        for (std::size_t j = 0; j < results.size(); ++j) {
            if (results[j].isAssisted != results[i].isAssisted)
                continue;
            higher += j < i ? 1 : 0;
            quicker += std::pair(results[j].time, j) < std::pair(results[i].time, i) ? 1 : 0;
        }
        if (std::min(higher, quicker) < HighScores::keptPerRanking)
            best.push_back(results[i]);
    }
    return best;
}

QJsonObject resultJson(const LinkResult &result)
{
    QJsonObject json{
        {"score", result.score},
        {"timeMs", toJson(result.time)},
        {"date", result.date.toString(Qt::ISODate)},
        {"assisted", result.isAssisted},
    };
    if (result.boards > 0)
        json["boards"] = result.boards;
    return json;
}

LinkResult readResult(JsonReader &read, const QJsonValue &json)
{
    return {read.integer(json["score"]), read.time(json["timeMs"]), read.date(json["date"]),
            read.boolean(json["assisted"]), json["boards"].toInt()};
}

QJsonObject tallyJson(int level, const LevelTally &tally)
{
    return {
        {"level", level},       {"wins", tally.wins},     {"assistedWins", tally.assistedWins},
        {"draws", tally.draws}, {"losses", tally.losses}, {"streak", tally.streak},
    };
}

} // namespace

void HighScores::addLinkResult(const QString &mode, const LinkResult &result)
{
    std::vector<LinkResult> &results = linkResults[mode];
    results.insert(
        std::ranges::upper_bound(results, result.score, std::greater(), &LinkResult::score),
        result);
    results = bestOf(results);
}

void HighScores::addDailyResult(QDate board, LinkResult result)
{
    const auto merit = [](const LinkResult &each) {
        return std::pair(!each.isAssisted, each.score);
    };
    result.date = board;
    if (!dailyResults.contains(board) || merit(result) > merit(dailyResults[board]))
        dailyResults[board] = result;
}

void HighScores::addStars(int level, int stars)
{
    journeyStars[level] = std::max(journeyStars.value(level), stars);
}

void HighScores::addGomokuResult(int level, GameResult result, Help help)
{
    LevelTally &tally = gomokuTallies[level];
    switch (result) {
    case GameResult::Win:
        ++tally.wins;
        tally.assistedWins += help != Help::None ? 1 : 0;
        tally.streak = help == Help::AskedFor ? 0 : std::max(tally.streak, 0) + 1;
        break;
    case GameResult::Draw:
        ++tally.draws;
        tally.streak = 0;
        break;
    case GameResult::Loss:
        ++tally.losses;
        tally.streak = std::min(tally.streak, 0) - 1;
        break;
    }
}

int HighScores::nextJourneyLevel() const
{
    int level = 1;
    while (journeyStars.contains(level))
        ++level;
    return level;
}

bool HighScores::maySkip(int level) const
{
    return level == nextJourneyLevel() && journeyFailures.value(level) >= failuresToSkip;
}

int HighScores::totalStars() const
{
    return std::accumulate(journeyStars.begin(), journeyStars.end(), 0);
}

int HighScores::dailyStreak(QDate today) const
{
    const QDate last = isDayDone(today) ? today : today.addDays(-1);
    int days = 0;
    while (isDayDone(last.addDays(-days)))
        ++days;
    return days;
}

std::optional<int> HighScores::advisedLevel(int level) const
{
    const int streak = gomokuTallies.value(level).streak;
    if (streak >= streakForAdvice && level < PlayerSpec::maxLevel)
        return level + 1;
    if (streak <= -streakForAdvice && level > PlayerSpec::minLevel)
        return level - 1;
    return std::nullopt;
}

QJsonObject HighScores::toJson() const
{
    QJsonArray link;
    for (const auto [mode, results] : linkResults.asKeyValueRange()) {
        for (const LinkResult &result : results) {
            QJsonObject entry = resultJson(result);
            entry["mode"] = mode;
            link.append(entry);
        }
    }
    QJsonArray days;
    for (const LinkResult &result : dailyResults)
        days.append(resultJson(result));
    QJsonArray failures;
    for (const auto [level, count] : journeyFailures.asKeyValueRange())
        failures.append(QJsonObject{{"level", level}, {"count", count}});
    QJsonArray journey;
    for (const auto [level, stars] : journeyStars.asKeyValueRange())
        journey.append(QJsonObject{{"level", level}, {"stars", stars}});
    QJsonArray gomoku;
    for (const auto [level, tally] : gomokuTallies.asKeyValueRange())
        gomoku.append(tallyJson(level, tally));
    QJsonArray puzzleDays;
    for (const QDate day : dailyPuzzles)
        puzzleDays.append(day.toString(Qt::ISODate));
    return {{"link", link},
            {"days", days},
            {"journey", journey},
            {"failures", failures},
            {"gomoku", gomoku},
            {"puzzleDays", puzzleDays},
            {"adaptation", QJsonObject{{"strength", adaptation.strength.hundredths},
                                       {"games", adaptation.games}}}};
}

std::optional<HighScores> HighScores::fromJson(const QJsonObject &stored)
{
    const QJsonObject json = migrations::highScores(stored);
    JsonReader read;
    HighScores scores;
    for (const QJsonValue entry : read.array(json["link"]))
        scores.addLinkResult(read.string(entry["mode"]), readResult(read, entry));
    for (const QJsonValue entry : read.array(json["days"])) {
        const LinkResult result = readResult(read, entry);
        scores.addDailyResult(result.date, result);
    }
    for (const QJsonValue entry : read.array(json["failures"])) {
        scores.journeyFailures[read.integer(entry["level"], 1)] =
            read.integer(entry["count"], 0, maxCount);
    }
    for (const QJsonValue entry : read.array(json["journey"]))
        scores.addStars(read.integer(entry["level"], 1), read.integer(entry["stars"], 0, maxStars));
    for (const QJsonValue entry : read.array(json["gomoku"])) {
        const auto count = [&](const char *key) { return read.integer(entry[key], 0, maxCount); };
        const int level = read.integer(entry["level"], PlayerSpec::minLevel, PlayerSpec::maxLevel);
        scores.gomokuTallies[level] = {count("wins"), count("assistedWins"), count("draws"),
                                       count("losses"),
                                       read.integer(entry["streak"], -maxCount, maxCount)};
    }
    for (const QJsonValue day : read.array(json["puzzleDays"]))
        scores.dailyPuzzles.insert(read.date(day));
    scores.adaptation = {{read.integer(json["adaptation"]["strength"], 0, search::Strength::most)},
                         read.integer(json["adaptation"]["games"], 0, maxCount)};
    return read.result(std::move(scores));
}

} // namespace lian
