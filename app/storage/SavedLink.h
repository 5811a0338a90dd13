#pragma once

#include "link/GameState.h"
#include "storage/LinkRecipe.h"

#include <QJsonObject>

#include <chrono>
#include <variant>

namespace lian {

struct MatchAction
{
    link::Move move;
    std::chrono::milliseconds playTime{};
};

struct BombAction
{
    Point target;
};

/// With its result, so that a save does not depend on the dealer staying as it is.
struct ShuffleAction
{
    link::Deal result;
};

struct HintAction
{
};

using LinkAction = std::variant<HintAction, MatchAction, BombAction, ShuffleAction>;

/// What Undo does not take back.
struct LinkGame
{
    LinkRecipe recipe;
    link::Deal deal;
    Random random{0};
    /// The most that pairs have ever given back. Undo must not run the clock out, and playing a
    /// pair again must not earn its time twice.
    std::chrono::milliseconds timeGained{};
    bool isAssisted = false;

    bool isTimed() const { return recipe.layout.seconds > 0; }
    link::GameState start() const { return {deal, recipe.layout.items, isTimed(), random}; }
};

struct SavedLink
{
    static constexpr int version = 1;

    LinkGame game;
    std::vector<LinkAction> actions; ///< Up to the end of Redo.
    int current = 0; ///< How many of them are in effect.
    std::chrono::milliseconds playTime{};

    /// The start and the state after each action, as far as the rules accept them.
    std::vector<link::GameState> replay() const;

    QJsonObject toJson() const;
    static std::optional<SavedLink> fromJson(const QJsonObject &json);
};

} // namespace lian
