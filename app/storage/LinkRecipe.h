#pragma once

#include "link/GameCode.h"
#include "link/Marathon.h"

#include <QDate>
#include <QString>

namespace lian {

enum class LinkMode { Classic, Journey, Daily, File, Trial, Turns, Marathon };

constexpr auto namesOf(LinkMode)
{
    return std::array{"classic", "journey", "daily", "file", "trial", "turns", "marathon"};
}

/// Each keeps its own game in progress.
enum class LinkTrack { Classic, Journey, Daily, Marathon };

/// What a game of Link is dealt from, and where it belongs.
struct LinkRecipe
{
    LinkMode mode = LinkMode::Classic;
    link::Layout layout;
    std::uint64_t seed = 0;
    QString code; ///< Empty for a layout of the user's own, which no code can describe.
    int level = 0; ///< In the journey, from 1.
    QDate date; ///< Of a daily board.
    bool isGentle = false; ///< No clock, whatever the layout says, and a free nudge.
    std::optional<link::Marathon> run;

    static LinkRecipe classic(const link::Setup &setup, std::uint64_t seed);
    /// Precondition: the journey has that level.
    static LinkRecipe journey(int level, std::uint64_t seed);
    static LinkRecipe daily(QDate date);
    /// The board that the run has come to.
    static LinkRecipe marathon(const link::Marathon &run, std::uint64_t seed);
    /// The error is a translated sentence.
    static Result<LinkRecipe, QString> fromCode(const QString &code);

    LinkTrack track() const;
    /// Another deal of the same game. A daily board has only the one.
    LinkRecipe withSeed(std::uint64_t newSeed) const;

    /// Results with the same key are ranked together: "daily", "journey:7", "marathon:easy",
    /// "file:" and the layout's name, or "classic:" and the game's code for seed 0. Empty where
    /// none are kept.
    QString rankingKey() const;
};

} // namespace lian
