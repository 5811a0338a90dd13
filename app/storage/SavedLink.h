#pragma once

#include "match/LinkMatch.h"
#include "storage/LinkRecipe.h"

#include <QJsonObject>

namespace lian {

/// What Restart does not take back.
struct LinkGame
{
    LinkRecipe recipe;
    link::Deal deal;
    Random random{0};
    bool isAssisted = false;
};

struct SavedLink
{
    static constexpr int version = 3;

    LinkGame game;
    std::vector<link::Action> actions; ///< Up to the end of Redo.
    int current = 0; ///< How many of them are in effect.
    std::chrono::milliseconds playTime{};
    std::chrono::milliseconds timeGained{};

    /// A new game would throw something away.
    bool holdsWork() const
    {
        return !actions.empty() || (game.recipe.run && game.recipe.run->cleared > 0);
    }
    /// Before any action.
    LinkMatch start() const;
    /// After as many of the actions as the rules accept.
    LinkMatch replay() const;

    QJsonObject toJson() const;
    static std::optional<SavedLink> fromJson(const QJsonObject &stored);
};

} // namespace lian
