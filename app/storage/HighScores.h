#pragma once

#include "search/Adaptation.h"

#include <QDate>
#include <QJsonObject>
#include <QMap>

#include <chrono>
#include <optional>
#include <set>
#include <vector>

namespace lian {

/// A cleared Link board, or a marathon that has ended.
struct LinkResult
{
    int score = 0;
    std::chrono::milliseconds time{};
    QDate date;
    bool isAssisted = false;
    int boards = 0; ///< That a marathon cleared.

    friend bool operator==(const LinkResult &, const LinkResult &) = default;
};

enum class GameResult { Win, Draw, Loss };

/// What a player had in a game of Gomoku.
enum class Help { None, Coach, AskedFor };

/// The player's Gomoku games against one level of the computer.
struct LevelTally
{
    int wins = 0;
    int assistedWins = 0; ///< Those of `wins` that had any help.
    int draws = 0;
    int losses = 0;
    int streak = 0; ///< Wins in a row with no hint or take-back, or losses in a row if negative.

    friend bool operator==(const LevelTally &, const LevelTally &) = default;
};

/// The player's best scores, progress and results.
struct HighScores
{
    static constexpr int version = 3;
    static constexpr int keptPerRanking = 5;
    static constexpr int streakForAdvice = 3;
    static constexpr int failuresToSkip = 3;

    QMap<QString, std::vector<LinkResult>> linkResults; ///< By mode; the highest score first.
    QMap<int, int> journeyStars; ///< By level, from 1. A skipped level has 0.
    QMap<int, int> journeyFailures; ///< By level.
    QMap<QDate, LinkResult> dailyResults; ///< The best of each day's board, whenever it was played.
    QMap<int, LevelTally> gomokuTallies; ///< By level, from 1.
    std::set<QDate> dailyPuzzles; ///< The days whose Gomoku puzzle is solved.
    search::Adaptation adaptation; ///< Of the adaptive opponent.

    /// Keeps the mode's highest scores and shortest times. Assisted results are ranked among
    /// themselves, so that they never push out one that was earned alone.
    void addLinkResult(const QString &mode, const LinkResult &result);
    void addDailyResult(QDate board, LinkResult result);
    void addStars(int level, int stars);
    void addGomokuResult(int level, GameResult result, Help help);

    /// The first level of the journey that is neither cleared nor skipped. Later ones are locked.
    int nextJourneyLevel() const;
    bool maySkip(int level) const;
    int totalStars() const;
    /// Its Link board is cleared, or its Gomoku puzzle solved.
    bool isDayDone(QDate day) const
    {
        return dailyResults.contains(day) || dailyPuzzles.contains(day);
    }
    /// The days in a row that are done, up to today or, while that is open, yesterday.
    int dailyStreak(QDate today) const;
    /// The level next to `level` that would suit the player better, if there is one.
    std::optional<int> advisedLevel(int level) const;

    QJsonObject toJson() const;
    static std::optional<HighScores> fromJson(const QJsonObject &stored);

    friend bool operator==(const HighScores &, const HighScores &) = default;
};

} // namespace lian
